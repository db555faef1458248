models:
  - name: grn_orphan
    description: >-
      Goods receipts that cite no known order line, or another supplier's, and receipts and purchase
      moves that do not agree in quantity and value.
    config:
      meta:
        code: GRN-ORPHAN
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [goods_receipts, purchase_orders|stock_moves]
        wants: [purchase_orders, stock_moves]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          A delivery signed for and never entered in the stock ledger.
        messages:
          unknown_order: >-
            Receipt {ref} cites order {purchase_order}, which has no line for {item}. Enter the
            order, or correct the receipt.
          other_supplier: >-
            Receipt {ref} cites order {purchase_order}, which was placed with {party}. Correct the
            supplier or the order.
          no_move: >-
            Receipt {ref} brings in {quantity:plain} of {item}, and the stock ledger has no move for
            it. Enter the move.
          no_receipt: >-
            The stock ledger takes in {moved:plain} of {item} under {ref}, and no receipt or bill
            line does. Enter the receipt, or correct the number.
          move_differs: >-
            {ref} brings in {quantity:plain} of {item} worth {expected}, but the stock ledger has
            {moved:plain} worth {recorded}. Correct whichever is mis-keyed.
    data_tests: [must_be_zero]
