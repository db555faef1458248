models:
  - name: adj_outstanding
    description: >-
      Per original, credits beyond its total with its debit notes, or credits that leave it overpaid
      with no refund or advance recorded.
    config:
      meta:
        code: ADJ-OUTSTANDING
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [notes]
        wants: [allocations]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        usual_cause: A credit on a paid invoice that nobody refunded or carried forward.
        messages:
          beyond_total: >-
            {original} is for {expected}, but {recorded} has been credited against it (see {notes}).
            Cancel a repeated note, or correct its amount or original.
          overpaid: >-
            After note {ref}, {original} with {party} is overpaid by {difference}. Record the
            refund, allocate the note to a later payment, or lower the allocation to {original} so
            that the excess stands as an advance.
          no_original: >-
            Note {ref} has no valid original to be measured against. Import it, or settle what
            ADJ-ORPHAN reports.
    data_tests: [must_be_zero]
