models:
  - name: sample_pool
    description: >-
      Sampling costs not yet charged to an order, taking the oldest to be charged first. With no
      account for them, it is bill lines of that class less what orders were charged.
    config:
      meta:
        code: SAMPLE-POOL
        kind: explainable
        phase: continuous
        layer: accounting
        needs: ["role:samples|production_costs"]
        accounts: [wip]
        reports: ["stock_summary|stock_ledger"]
        messages:
          waiting: >-
            {amount} of the sampling cost {ref} of {date} is not yet charged to an order.
          overcharged: >-
            Orders were charged more for sampling than it cost, and the pool stands at {amount}.
          no_role: >-
            Give an account the role samples (sampling costs not yet charged to an order), or list
            that role in unused_roles.

exposures:
  - name: sample_pool_balance
    label: SAMPLE-POOL
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('sample_pool')]
