models:
  - name: match_price
    description: >-
      Price billed against price ordered, beyond tolerance either way and unapproved. The value is
      the whole price difference on the line.
    config:
      meta:
        code: MATCH-PRICE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bill_lines, purchase_orders]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          A price rise that nobody accepted.
        messages:
          price_differs: >-
            Bill {ref} prices {item} at {price:plain}, but order {purchase_order} says
            {ordered:plain}. Have the price approved, or ask the supplier to correct the bill.
          unknown_order: >-
            Bill {ref} cites order {purchase_order}, which has no line for {item}. Enter the order,
            or correct the line.
          other_currency: >-
            Bill {ref} is in {currency} and order {purchase_order} in {order_currency}. Compare the
            prices, and fill in price_approved_by.
    data_tests: [must_be_zero]
