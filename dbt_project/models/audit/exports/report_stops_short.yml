models:
  - name: report_stops_short
    description: Reports that end inside the month, and so cannot prove it.
    config:
      meta:
        severity: error
        monthly: true
        applies_to: [exported_reports]
        messages:
          stops_short: >-
            The {report} ends on {date}, before the month does. Export it again for the whole month.
    data_tests: [must_be_zero]
