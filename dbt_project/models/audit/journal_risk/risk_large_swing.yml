models:
  - name: risk_large_swing
    description: >-
      Income and expense accounts whose month is far outside the range of the earlier months.
    config:
      meta:
        severity: warning
        messages:
          rose: >-
            Account {ref} ({name}) took {recorded} in {month}, against at most {highest} in the
            {earlier_months:plain} months before. Look at its largest vouchers.
          fell: >-
            Account {ref} ({name}) took {recorded} in {month}, against at least {lowest} in the
            {earlier_months:plain} months before. Look for a voucher that is missing.
    data_tests: [must_be_zero]
