models:
  - name: trial_balance
    description: >-
      One row per account, debit positive. Turnover keeps the signs that the source gave it.
