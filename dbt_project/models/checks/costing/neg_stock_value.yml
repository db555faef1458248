models:
  - name: neg_stock_value
    description: >-
      Items with a negative value at the period end, or a value and no quantity. A periodic average
      may leave a value with no quantity until its month ends.
    config:
      meta:
        code: NEG-STOCK-VALUE
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [stock_moves]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        fed_by: [int_stock_faults]
        usual_cause: >-
          Freight or a price difference added after the goods had all left.
        messages:
          negative: >-
            {ref} is valued at {recorded} after {document}, with {quantity:plain} on hand. Recost
            its issues.
          no_quantity: >-
            {ref} is valued at {recorded} after {document}, with {quantity:plain} on hand. Recost
            its issues, or write the remainder off.
    data_tests: [must_be_zero]
