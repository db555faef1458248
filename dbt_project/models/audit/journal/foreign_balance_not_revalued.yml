models:
  - name: foreign_balance_not_revalued
    description: >-
      Foreign balances that no voucher revalues at the year end.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          not_revalued: >-
            The year ends on {date} with foreign balances of {amount} on {accounts}, and no voucher
            of that day revalues them. Revalue them at the closing rate.
    data_tests: [must_be_zero]
