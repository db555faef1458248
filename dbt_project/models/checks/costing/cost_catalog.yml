models:
  - name: cost_catalog
    description: >-
      Production costs and bill lines with an unknown cost type.
    config:
      meta:
        code: COST-CATALOG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [production_costs|bill_lines]
        accounts: [wip]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          A new kind of cost that was not given a class.
        messages:
          unknown_type: >-
            {ref} charges {amount} as {cost_type}, which is not a known cost type. Add it to
            cost_types with its class, or correct it.
          no_cost_types: >-
            Import the cost_types table, which gives the class of {cost_type}.
    data_tests: [must_be_zero]
