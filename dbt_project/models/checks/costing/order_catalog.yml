models:
  - name: order_catalog
    description: >-
      Issues, output, costs, bill lines and journal lines with a missing or unknown production
      order, or charged after it finished. An order takes no issue after its last day, and nothing
      else after that month.
    config:
      meta:
        code: ORDER-CATALOG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [production_orders, stock_moves|production_costs]
        accounts: [wip]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          Materials issued against last month's order.
        messages:
          no_order: >-
            {ref} of {date} moves {amount} of production cost and names no order. Give the order, or
            book it as another kind of use.
          unknown_order: >-
            {ref} of {date} names order {production_order}, which is not on record. Add the order,
            or correct the number.
          closed_order: >-
            {ref} of {date} charges {amount} to order {production_order}, which finished on
            {finished_on}. Charge the right order, or correct the date.
    data_tests: [must_be_zero]
