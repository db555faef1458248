models:
  - name: over_settled
    description: >-
      Allocations beyond the document's total with its debit notes, or beyond the settlement's
      amount. An allocation that leaves both short by the same amount counts too, since it is
      mis-keyed and shows a paid document as open.
    config:
      meta:
        code: OVER-SETTLED
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [allocations, payments|receipts, bills|invoices]
        accounts: [ap_control, ar_control]
        reports: ["payables_summary|payables_detail|receivables_summary|receivables_detail"]
        usual_cause: A bill that was paid twice.
        messages:
          document_exceeded: >-
            {recorded} is allocated to {ref}, which is for {expected}, by {others}. Recover the
            excess, or leave it unallocated as an advance.
          settlement_exceeded: >-
            {ref} is for {expected}, but {recorded} of it is allocated, to {others}. Lower the
            allocations.
          both_short: >-
            {recorded} of {others} is allocated to {ref}, which leaves {difference} open on both.
            Allocate {expected}.
    data_tests: [must_be_zero]
