models:
  - name: stock
    description: >-
      Per item on hand, its quantity and value.
    config:
      meta:
        code: STOCK
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs: [stock_moves]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        fed_by: [int_stock_faults]
        messages:
          on_hand: >-
            {quantity:plain} {unit} of {ref} are on hand, worth {amount}.
          impossible: >-
            {ref} stands at {quantity:plain} {unit}, worth {amount}, which cannot be right.

exposures:
  - name: stock_balance
    label: STOCK
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('stock')]
