models:
  - name: statement_foot
    description: >-
      The bank's own figures against each other: each line with the balance before it, and each
      stated opening and closing balance with the lines. A day's lines may come in any order.
    config:
      meta:
        code: STATEMENT-FOOT
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bank_lines|statements]
        accounts: [bank]
        usual_cause: A row lost or repeated when the statement was copied.
        messages:
          line_differs: >-
            Line {ref} of {rail} on {date} starts from {recorded}, but the balance before it was
            {expected}. A line is missing, repeated or mis-keyed: export the statement again.
          opening_differs: >-
            The statement of {rail} from {date} opens at {recorded}, but the one before ended at
            {expected}. Import the statement between them.
          closing_differs: >-
            The statement of {rail} closes at {recorded} on {date}, but its lines end at {expected}.
            Export the statement again.
          no_balance: >-
            The statement of {rail} prints no balance. Export it with its running balance, or with
            its opening or closing balance.
    data_tests: [must_be_zero]
