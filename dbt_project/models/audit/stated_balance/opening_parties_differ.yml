models:
  - name: opening_parties_differ
    description: An account's opening balances by party against its opening in the trial balance.
    config:
      meta:
        severity: error
        applies_to: [stated_balances, openings]
        messages:
          parties_differ: >-
            The trial balance opens account {ref} on {date} at {expected}, but its parties add up
            to {recorded}. Look in the source for {amount} posted with no party, or export both
            again for the same dates.
    data_tests: [must_be_zero]
