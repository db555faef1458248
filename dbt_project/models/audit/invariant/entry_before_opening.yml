models:
  - name: entry_before_opening
    description: Entries dated before the opening balances, which would count twice.
    config:
      meta:
        severity: error
        messages:
          too_early: >-
            Voucher {ref} of {date} is dated before the opening balances, which should already
            include it. Correct its date, or that of the openings.
    data_tests: [must_be_zero]
