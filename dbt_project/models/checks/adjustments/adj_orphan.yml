models:
  - name: adj_orphan
    description: >-
      Notes whose original is missing, later-dated, cancelled, another party's or in another
      currency.
    config:
      meta:
        code: ADJ-ORPHAN
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        usual_cause: A mistyped invoice number.
        messages:
          no_original: >-
            Note {ref} of {date} with {party} names no original. Give the {noun} that it adjusts,
            with one row for each if there are several.
          unknown_original: >-
            Note {ref} adjusts {original}, which is no {noun} in the book. Correct the number or, if
            it is older than the book, list it with what settled it.
          other_side: >-
            Note {ref} adjusts {original}, but one is a purchase and the other a sale. Correct the
            note's side or its original.
          other_party: >-
            Note {ref} is with {party}, but adjusts {original}, which is with {original_party}.
            Correct the party or the original.
          later_original: >-
            Note {ref} of {date} adjusts {original}, which is dated later, on {original_date}.
            Correct the date or the original.
          cancelled_original: >-
            Note {ref} adjusts {original}, which was cancelled on {cancelled_on}. Cancel the note
            too, or cite the {noun} that replaced it.
          other_currency: >-
            Note {ref} is in {currency}, but {original} is in {original_currency}. Record the note
            in its original's currency.
          table_not_kept: >-
            Note {ref} adjusts a {noun}, and the book keeps none. Import the {noun}s table.
    data_tests: [must_be_zero]
