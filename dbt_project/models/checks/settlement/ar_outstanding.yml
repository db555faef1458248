models:
  - name: ar_outstanding
    description: >-
      Open invoices, aged from their due dates. Advances are listed, and are not netted off.
      Without those tables the journal is aged instead, oldest first.
    config:
      meta:
        code: AR-OUTSTANDING
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs:
          ["invoices|role:ar_control", "receipts|role:ar_control", "allocations|role:ar_control"]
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
          revalued: >-
            Revaluing what is open in {ref} changes it by {amount}.
          journal_open: >-
            {ref} with {party} has {amount} open after {days:plain} days, by the journal, taking
            the oldest to be paid first.
          brought_in: >-
            {amount} with {party} is left of the opening balance, by the journal, and is at least
            {days:plain} days old. A detail of debts by invoice gives its age.
          journal_advance: >-
            {advance} more was received from {ref} than was owed, by the journal.

exposures:
  - name: ar_outstanding_balance
    label: AR-OUTSTANDING
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('ar_outstanding')]
