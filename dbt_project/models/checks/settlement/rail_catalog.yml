models:
  - name: rail_catalog
    description: >-
      Payments, receipts and statements on a rail that is unknown, closed or in another currency.
    config:
      meta:
        code: RAIL-CATALOG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [rails, payments|receipts|bank_lines]
        accounts: [bank, cash]
        reports: ["payables_summary|payables_detail|any"]
        usual_cause: A misspelt rail, or a new bank account that was not added.
        messages:
          unknown_rail: >-
            {ref} of {amount} is on rail {rail}, which is not in the rails table. Correct the rail,
            or add it.
          inactive_rail: >-
            {ref} of {date} is on rail {rail}, which was no longer in use. Move it to the rail that
            the money took.
          other_currency: >-
            {ref} is in {currency}, but rail {rail} holds {rail_currency}. Correct its rail or its
            currency.
          unknown_account: >-
            {ref} is on rail {rail}, whose account {account} is not in the chart. Correct the rail's
            account.
          unknown_statement: >-
            Statement lines from {date} name {rail}, which is no bank rail, so nothing is matched to
            them. Correct the name, or add the rail.
    data_tests: [must_be_zero]
