models:
  - name: profit_without_income_tax
    description: >-
      A year that ends with a profit and no income tax.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          untaxed: >-
            The journal shows a profit of {amount} up to the year end on {date}, and no income tax
            on account {ref}. Unless the company is exempt, work out the tax and book it.
    data_tests: [must_be_zero]
