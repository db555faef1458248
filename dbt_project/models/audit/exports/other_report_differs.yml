models:
  - name: other_report_differs
    description: >-
      A cash book, or a report of debts on an account that no check ties, against the journal.
    config:
      meta:
        severity: error
        monthly: true
        applies_to: [exported_reports]
        unit: money
        reports: ["cash_book|other_debts"]
        fed_by: [int_line_ties, int_summary_ties, int_opening_ties]
    data_tests: [must_be_zero]
