models:
  - name: ap_outstanding
    description: >-
      Open bills, aged from their due dates. Advances are listed, and are not netted off.
    config:
      meta:
        code: AP-OUTSTANDING
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs: [bills, payments, allocations]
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
            {advance} paid to {party} by {ref} is not allocated.

exposures:
  - name: ap_outstanding_balance
    label: AP-OUTSTANDING
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('ap_outstanding')]
