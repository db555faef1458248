models:
  - name: neg_stock_qty
    description: >-
      Days on which a move leaves an item below zero at a location, and transfers that deliver more
      or less than they sent.
    config:
      meta:
        code: NEG-STOCK-QTY
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [stock_moves]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        fed_by: [int_stock_faults]
        usual_cause: >-
          Goods issued before their receipt was entered, or from the wrong warehouse.
        messages:
          below_zero: >-
            {ref} leaves {item} at {quantity:plain} in {location} at the end of {date}. Enter the
            missing receipt, or correct the date, location or quantity.
          transfer_differs: >-
            The two sides of transfer {ref} differ by {quantity:plain} of {item}. Correct the
            quantity, or book the loss.
    data_tests: [must_be_zero]
