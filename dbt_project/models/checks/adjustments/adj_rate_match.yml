models:
  - name: adj_rate_match
    description: >-
      Each note's VAT rate against its original's. Once that rate has lapsed, a correction of
      quantity or price may take the rate in force. No other check recomputes a note, so this also
      holds its VAT to net times rate, and its total to net plus VAT.
    config:
      meta:
        code: ADJ-RATE-MATCH
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [notes]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        law: vat_rate
        usual_cause: Today's rate used on a note for an invoice at the reduced rate.
        messages:
          rate_differs: >-
            Note {ref} carries {note_rate}, but {original} carried {original_rate}, which gives VAT
            of {expected} and not {recorded}. Have the note issued at the original's rate.
          vat_differs: >-
            Note {ref} has VAT of {recorded}, but {net} at {note_rate} gives {expected}. Correct
            whichever figure is mis-keyed.
          total_differs: >-
            Note {ref} has a total of {recorded}, but net plus VAT is {expected}. Correct whichever
            figure is mis-keyed, and give all three the same sign.
          no_original: >-
            The original of note {ref} is not in the book, so its rate is unknown. Import it, or
            correct the note's original.
    data_tests: [must_be_zero]
