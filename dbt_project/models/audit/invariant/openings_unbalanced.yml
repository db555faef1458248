models:
  - name: openings_unbalanced
    description: The opening balances sum to zero. A difference is never plugged.
    config:
      meta:
        severity: error
        messages:
          unbalanced: >-
            The opening balances sum to {amount}, not zero. An account is missing or mis-keyed:
            correct them in the source and import again.
    data_tests: [must_be_zero]
