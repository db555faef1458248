models:
  - name: issue_cost
    description: >-
      Each issue, sale, shortage and other use of stock against its cost by the book's method,
      periodic or moving average. Finds a back-dated receipt that was not recosted. The moves that
      make the average are recomputed too: a return against its sale, issue or purchase, a surplus
      against the average, a purchase against its order or bill, and cost added against its source.
    config:
      meta:
        code: ISSUE-COST
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        needs: [stock_moves]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        fed_by: [int_issue_costs]
        usual_cause: >-
          A receipt or a freight bill entered after the issues were costed.
        messages:
          cost_differs: >-
            {ref} of {date} takes {quantity:plain} of {item} at {recorded}, but the average cost
            gives {expected}. Check the receipts {suspects}, then recost the item from that date.
          return_differs: >-
            {ref} of {date} returns {quantity:plain} of {item} at {recorded}, but their cost on
            {suspects} gives {expected}. Correct its value, then recost the item from that date.
          not_at_average: >-
            {ref} of {date} values {quantity:plain} of {item} at {recorded}, but the average cost
            gives {expected}. Correct its value, or import the move that it takes back.
          value_alone: >-
            {ref} of {date} changes the value of {item} by {recorded}, and not its quantity. Give
            both of its rows the same value.
          price_differs: >-
            {ref} of {date} takes in {quantity:plain} of {item} at {recorded}, but the price on
            {suspects} gives {expected}. Correct its value, then recost the item from that date.
          added_differs: >-
            {ref} of {date} adds {recorded} to the cost of stock, but the bill, note or declaration
            of that number supports {expected}. Correct the move, or record that document.
          no_cost: >-
            {item} has no cost in the book to compare {ref} with. Import the move that it takes
            back, at its own date.
          no_bills: >-
            {ref} adds cost to stock, and nothing shows what was billed. Import the bills table.
          no_method: >-
            Set costing_method in book.toml to periodic or moving_average.
          no_stock: >-
            {ref} takes {item} when there is none in stock, so it has no average cost. Enter the
            missing receipt.
    data_tests: [must_be_zero]
