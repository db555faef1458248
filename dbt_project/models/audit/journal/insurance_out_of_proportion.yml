models:
  - name: insurance_out_of_proportion
    description: >-
      Months whose social, health and unemployment insurance are not in the ratio of their rates.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          nothing_withheld: >-
            In {month}, social insurance of {social} and health insurance of {health} ({suspects})
            are in the ratio of the employer's share alone. Book what is withheld from wages.
          social_to_health: >-
            In {month}, social insurance is {social} and health insurance is {health}, but they are
            {social_rate:plain}% and {health_rate:plain}% of one base. Check {suspects} against the
            payroll, and correct the rate or the amount.
          unemployment_to_health: >-
            In {month}, unemployment insurance of {unemployment} is too much beside health insurance
            of {health}, at {unemployment_rate:plain}% and {health_rate:plain}%. Check {suspects}
            against the payroll, and correct the rate or the amount.
    data_tests: [must_be_zero]
