models:
  - name: stg_daily_totals
    description: >-
      The journal's totals by account and day. On the book's first day they are by voucher too,
      since some of those bring in balances.
    config: {meta: {carried: true}}
  - name: stg_accounts
    description: >-
      One row per account. With no role of its own it takes its rail's kind, or else the regime's.
  - name: stg_chart
    description: The standard accounts of the book's regime.
  - name: stg_entries
    description: One row per voucher, without the pairs that amending a mirror leaves.
    config: {meta: {carried: true}}
  - name: stg_jurisdiction
    description: One row. A book in dong with no stated jurisdiction is Vietnamese.
  - name: stg_lines
    description: One row per journal line of those vouchers, debit positive, at any date.
    config: {meta: {carried: true, indexed_by: [account, entry_no, document]}}
  - name: stg_openings
    description: >-
      Opening balances, from the openings table or else a trial balance. A table that lists only
      parties and currencies divides up the trial balance's.
  - name: stg_parties
    description: One row per party, with its tax code stripped of punctuation.
  - name: stg_rules
    description: The dated rules in force for this book. The lowest precedence wins.
  - name: stg_settings
    description: One row per setting of book.toml.
  - name: stg_trade_rows
    description: One row per bill, invoice or note and VAT rate, signed, with its cancellation.
