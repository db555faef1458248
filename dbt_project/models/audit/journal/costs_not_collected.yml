models:
  - name: costs_not_collected
    description: >-
      Production costs that were not collected into work in progress, in a book that collects them.
    config:
      meta:
        severity: error
        monthly: true
        messages:
          not_collected: >-
            {month} leaves {amount} on {accounts}, and no voucher collects it. Carry it to work in
            progress, and cost the month's output again.
          voucher_left: >-
            {month} leaves {amount} on {accounts} after {collection}, which is what voucher {entry}
            put there. Run the collection and the costing again.
          partly_collected: >-
            {month} leaves {amount} on {accounts} after {collection}. Run the collection and the
            costing again.
    data_tests: [must_be_zero]
