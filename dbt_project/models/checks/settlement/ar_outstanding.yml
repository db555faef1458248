models:
  - name: ar_outstanding
    description: >-
      Open invoices, aged from their due dates. Advances are listed, and are not netted off.
    config:
      meta:
        code: AR-OUTSTANDING
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs: [invoices, receipts, allocations]
        messages:
          open: >-
            {ref} with {party} has {amount} open, {days:plain} days after its date.
          not_due: >-
            {ref} with {party} has {amount} open, due on {due_date}.
          overdue: >-
            {ref} with {party} has {amount} open, {days:plain} days overdue.
          in_credit: >-
            {ref} with {party} stands at {amount}, in credit.
          advance: >-
            {advance} received from {party} by {ref} is not allocated.

exposures:
  - name: ar_outstanding_balance
    label: AR-OUTSTANDING
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('ar_outstanding')]
