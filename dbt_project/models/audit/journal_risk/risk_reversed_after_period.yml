models:
  - name: risk_reversed_after_period
    description: >-
      Sales, costs and settlements that are reversed in the first days of the next month.
    config:
      meta:
        severity: warning
        messages:
          reversed: >-
            Voucher {entry} of {date} debits {debit_account} and credits {credit_account} with
            {amount}, and {reversal} reverses it on {reversed_on}. Check that it belongs in the
            month's figures.
    data_tests: [must_be_zero]
