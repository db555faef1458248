models:
  - name: issue_cost
    description: >-
      Each issue, sale, shortage and other use of stock against its cost by the book's method,
      periodic or moving average. Finds a back-dated receipt that was not recosted.
    config:
      meta:
        code: ISSUE-COST
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        needs: [stock_moves]
        usual_cause: >-
          A receipt or a freight bill entered after the issues were costed.
        messages:
          cost_differs: >-
            {ref} of {date} takes {quantity:plain} of {item} at {recorded}, but the average cost
            gives {expected}. Check the receipts {suspects}, then recost the item from that date.
          no_method: >-
            Set costing_method in book.toml to periodic or moving_average.
          no_stock: >-
            {ref} takes {item} when there is none in stock, so it has no average cost. Enter the
            missing receipt.
    data_tests: [must_be_zero]
