models:
  - name: int_risk_entries
    description: >-
      One row per voucher after the opening, with its largest debit and credit and what it touches.
      Two that mirror each other have opposite signatures.
    config: {meta: {carried: true, indexed_by: [amount]}}
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_risk_habits
    description: >-
      One row per month, pair of accounts, poster and weekday, with the count of its entries.
    config: {meta: {carried: true}}
  - name: int_risk_payables
    description: One row per entry that pays a supplier or a cost, or that bills one.
    config: {meta: {carried: true}}
  - name: int_risk_months
    description: One row per account and month up to the period end, with its turnover.
    data_tests:
      - one_row_per: {arguments: {key: [account, month]}}
  - name: int_risk_limits
    description: One row, with the journal risk thresholds.
  - name: int_risk_amounts
    description: >-
      One row per voucher so far, with whether its amount is round, and whether it has no reason to
      be.
  - name: int_risk_sizes
    description: One row per month and size of voucher, which is its amount cut to two digits.
    config: {meta: {carried: true}}
  - name: int_round_habit
    description: >-
      One row, saying whether this book's large amounts are often round with no reason to be.
  - name: int_risk_norms
    description: One row, with the journal risk thresholds and what is usual in this book.
    data_tests:
      - one_row_per: {arguments: {key: []}}
