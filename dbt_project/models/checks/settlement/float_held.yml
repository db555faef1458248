models:
  - name: float_held
    description: Company money held by staff, by holder.
    config:
      meta:
        code: FLOAT-HELD
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs: [floats]
        accounts: [staff_advances]
        reports: ["advances_summary|any"]
        fed_by: [int_journal_balances]
        messages:
          held: >-
            {ref} holds {amount}.
          overspent: >-
            {ref} has spent more than was issued, and stands at {amount}.

exposures:
  - name: float_held_balance
    label: FLOAT-HELD
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('float_held')]
