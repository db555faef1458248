models:
  - name: int_openings_known
    description: >-
      One row: whether the book holds its balances from the start. A journal export with no trial
      balance and no opening voucher does not.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_stated_spans
    description: One row per span of a trial balance that the period's close compares.
    config: {materialized: view}
    data_tests:
      - one_row_per: {arguments: {key: [from_date, to_date]}}
  - name: int_stated_gaps
    description: >-
      One row per such span and account, with what the trial balance has over the journal. Where one
      side has sub-accounts and the other their parent, they meet at the parent.
    data_tests:
      - one_row_per: {arguments: {key: [head, from_date, to_date]}}
