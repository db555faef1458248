models:
  - name: adj_qty_ceiling
    description: >-
      Notes that take the quantity returned, over all notes, beyond the original's. A change of
      price uses up no goods, so each is held to the original's quantity alone.
    config:
      meta:
        code: ADJ-QTY-CEILING
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes, note_lines]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        unit: count
        usual_cause: One return credited twice.
        messages:
          return_exceeds: >-
            With note {ref}, {credited:plain} of {item} has been returned against {original}, which
            was for {allowed:plain}. Cancel a repeated note, or correct the quantity or the
            original.
          price_exceeds: >-
            Note {ref} reprices {credited:plain} of {item}, but {original} was for {allowed:plain}.
            Correct the quantity or the original.
          not_on_original: >-
            Note {ref} adjusts {credited:plain} of {item}, which is not on {original}. Correct the
            item or the original.
          no_quantity: >-
            Note {ref} adjusts {item} on {original}, for which the book has no quantity. Give that
            document's lines in {line_table}.
    data_tests: [must_be_zero]
