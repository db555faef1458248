models:
  - name: monthly_entry_missing
    description: >-
      Months with no depreciation, allocation, wages, insurance or interest, though one is due.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          charged_before: >-
            {month} has no charge for {charge} (account {account}). It is usually about {amount},
            and was last booked by {last_entry} in {last_month}. Book the month's entry.
          left_to_charge: >-
            {month} has no charge for {charge} (account {account}), though {amount} is left to
            charge. Book the month's entry.
          paid_not_charged: >-
            {month} pays {amount} of {charge} (account {account}), and charges none to its own
            costs. Book the month's entry.
    data_tests: [must_be_zero]
