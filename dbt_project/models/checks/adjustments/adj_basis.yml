models:
  - name: adj_basis
    description: >-
      Notes with no catalogued reason, or no supporting document.
    config:
      meta:
        code: ADJ-BASIS
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes, reasons]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        unit: count
        usual_cause: A credit agreed by phone, with no minutes.
        messages:
          no_reason_or_basis: >-
            Note {ref} of {date} with {party} has no reason and no supporting document. Give both.
          no_reason: >-
            Note {ref} of {date} with {party} has no reason. Give one from the reasons table.
          unknown_reason: >-
            Note {ref} gives {reason}, which the reasons table does not accept for a note. Correct
            it, or add the reason.
          no_basis: >-
            Note {ref} of {date} with {party} has no supporting document. Give its minutes or
            agreement as the basis.
    data_tests: [must_be_zero]
