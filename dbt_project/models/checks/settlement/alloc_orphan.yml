models:
  - name: alloc_orphan
    description: >-
      Allocations whose payment, receipt, bill or invoice is missing, or belongs to another party.
    config:
      meta:
        code: ALLOC-ORPHAN
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [allocations, payments|receipts, bills|invoices]
        accounts: [ap_control, ar_control]
        reports: ["payables_summary|payables_detail|receivables_summary|receivables_detail"]
        usual_cause: A mistyped document number.
        messages:
          no_settlement: >-
            {amount} of {document} is settled by {ref}, which is no payment or receipt. Correct the
            number, or record it.
          no_document: >-
            {ref} settles {amount} of {document}, which is no bill, invoice or note. Correct the
            number, or record it.
          other_party: >-
            {ref} is with {settlement_party}, but settles {amount} of {document}, which is with
            {party}. Allocate it to that party's own document.
          other_side: >-
            {ref} settles {amount} of {document}, but one is a purchase and the other a sale.
            Correct the allocation, or mark {ref} as a refund.
          nothing_to_refund: >-
            {ref} went the opposite way to a settlement of {document}, and is more than was ever
            settled on it. Correct the allocation, or move {ref} between payments and receipts.
          table_not_kept: >-
            {ref} settles {document}, and the book does not keep the table that one of them belongs
            in. Import it.
    data_tests: [must_be_zero]
