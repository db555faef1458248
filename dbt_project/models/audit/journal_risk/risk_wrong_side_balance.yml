models:
  - name: risk_wrong_side_balance
    description: >-
      Accounts that end the period on the side opposite to their nature.
    config:
      meta:
        severity: warning
        messages:
          in_credit: >-
            Account {ref} ({name}) is {amount} in credit on {date}, and should be in debit. Look for
            a missing debit, or a credit to the wrong account.
          in_debit: >-
            Account {ref} ({name}) is {amount} in debit on {date}, and should be in credit. Look for
            a missing credit, or a debit to the wrong account.
    data_tests: [must_be_zero]
