models:
  - name: headroom
    description: >-
      Per facility: the most that was owed above its limit at the end of any day of the period.
      Earlier months are left out, because the table holds only the present limit.
    config:
      meta:
        code: HEADROOM
        kind: must_be_zero
        phase: continuous
        layer: accounting
        monthly: true
        needs: [facilities, loan_movements]
        accounts: [loans]
        reports: ["loan_statement|any"]
        usual_cause: >-
          A draw made before the repayment that was to make room for it.
        messages:
          over_limit: >-
            {instance} stood at {recorded} on {date}, after {ref}, against a limit of {expected}.
            Record the missing repayment or the new limit, or repay the excess.
    data_tests: [must_be_zero]
