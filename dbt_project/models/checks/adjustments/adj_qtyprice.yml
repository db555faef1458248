models:
  - name: adj_qtyprice
    description: >-
      Each note line's amount against its quantity times its price, within the price's printed
      precision, and each note's net amount against its lines. A lump sum has only the second test.
    config:
      meta:
        code: ADJ-QTYPRICE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes, note_lines]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        usual_cause: The new price keyed in place of the change in price.
        messages:
          line_differs: >-
            On note {ref}, {items} is for {stated}, but quantity times price gives {computed}.
            Correct the line. A repricing takes the change in price, not the new price.
          sum_differs: >-
            Note {ref} is for {recorded} before VAT, but its lines come to {expected}. Correct the
            note, or find the missing or repeated row.
          no_lines: >-
            Note {ref} is for {recorded} before VAT, and has no lines. Add them, or one line with no
            item for a lump sum.
          no_note: >-
            Lines for {expected} belong to {ref}, which is no note up to the period end. Correct
            their number or date, or record the note.
    data_tests: [must_be_zero]
