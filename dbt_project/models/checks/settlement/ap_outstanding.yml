models:
  - name: ap_outstanding
    description: >-
      Open bills, aged from their due dates. Advances are listed, and are not netted off.
      Without those tables the journal is aged instead, oldest first. Goods not yet billed count
      where payables hold them.
    config:
      meta:
        code: AP-OUTSTANDING
        kind: explainable
        phase: continuous
        layer: bookkeeping
        needs: ["bills|role:ap_control", "payments|role:ap_control", "allocations|role:ap_control"]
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
          revalued: >-
            Revaluing what is open in {ref} changes it by {amount}.
          not_billed: >-
            Receipt {ref} from {party} has {amount} not yet billed, after {days:plain} days.
          journal_open: >-
            {ref} with {party} has {amount} open after {days:plain} days, by the journal, taking
            the oldest to be paid first.
          brought_in: >-
            {amount} with {party} is left of the opening balance, by the journal, and is at least
            {days:plain} days old. A detail of debts by invoice gives its age.
          journal_advance: >-
            {advance} more was paid to {ref} than was owed, by the journal.

exposures:
  - name: ap_outstanding_balance
    label: AP-OUTSTANDING
    type: analysis
    owner: {name: bookkeeping}
    depends_on: [ref('ap_outstanding')]
