models:
  - name: match_qty
    description: >-
      Quantity billed beyond received, received beyond ordered plus tolerance, an order line entered
      twice, and quantity invoiced other than shipped.
    config:
      meta:
        code: MATCH-QTY
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [bill_lines|purchase_orders|invoice_lines, goods_receipts|stock_moves]
        wants: [bill_lines, goods_receipts, purchase_orders]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          A supplier who bills the whole order after a short delivery.
        messages:
          billed_beyond_received: >-
            Bill {ref} charges for {quantity:plain} of {item}, but only {other_quantity:plain} were
            received and not yet billed. Enter the receipt, or ask the supplier to correct the bill.
          received_beyond_ordered: >-
            With {ref}, {quantity:plain} of {item} have come on order {purchase_order}, which is for
            {other_quantity:plain}. Amend the order, or return the excess.
          ordered_twice: >-
            Order {ref} has the same line for {item} twice. Remove one.
          shipped_differs: >-
            {ref} invoices {quantity:plain} of {item}, but the stock ledger ships
            {other_quantity:plain}. Correct whichever is wrong, or list the invoice in revenue_items
            if this is timing.
    data_tests: [must_be_zero]
