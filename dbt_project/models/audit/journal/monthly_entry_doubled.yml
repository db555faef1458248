models:
  - name: monthly_entry_doubled
    description: >-
      Depreciation, allocation, wages, insurance or interest that a month charges twice.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          repeated: >-
            Voucher {entry} of {date} charges {amount} of {charge}, just as {earlier_entry} does in
            the same month. If it was run twice, delete one.
          twice_the_usual: >-
            Voucher {entry} of {date} charges {amount} of {charge}, exactly twice last month's
            {usual}. Check it against the schedule, and correct it.
    data_tests: [must_be_zero]
