models:
  - name: factor_recourse
    description: >-
      Per facility: invoices factored with recourse that the customer has not yet paid.
    config:
      meta:
        code: FACTOR-RECOURSE
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [facilities, factoring, invoices, receipts, allocations, loan_movements]
        accounts: [factoring]
        reports: [loan_statement]
        messages:
          at_risk: >-
            {amount} of {ref} with {party} is still at our risk.
          overdue: >-
            {amount} of {ref} with {party} is still at our risk, and was due on {due_date}.
          unknown_invoice: >-
            {ref} was assigned, and is not among the invoices. Correct its number, or add it.

exposures:
  - name: factor_recourse_balance
    label: FACTOR-RECOURSE
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('factor_recourse')]
