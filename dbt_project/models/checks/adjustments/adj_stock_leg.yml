models:
  - name: adj_stock_leg
    description: >-
      Per note and item, the quantity returned against the stock moves that cite the note. It counts
      returns with no move, price-only notes with one, and return moves with no note.
    config:
      meta:
        code: ADJ-STOCK-LEG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes, note_lines, stock_moves]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        unit: count
        usual_cause: A return that was credited and never booked by the warehouse.
        messages:
          no_move: >-
            Note {ref} of {date} returns {item}, and no stock move up to the period end cites it.
            Book the move, or mark the line as a change of price.
          quantity_differs: >-
            Note {ref} returns {returned:plain} of {item}, but the stock ledger moves {moved:plain}.
            Correct whichever is wrong.
          wrong_way: >-
            The stock move of {item} for note {ref} goes the wrong way. Correct the move's kind, or
            the note's side.
          price_only: >-
            Note {ref} changes only the price of {item}, but the stock ledger moves {moved:plain}
            for it. Undo the move, or mark the line as a return.
          not_on_note: >-
            The stock ledger moves {moved:plain} of {item} for note {ref}, which has no line for it.
            Correct the item, or add the line.
          no_note: >-
            {ref} of {date} returns {moved:plain} of {item}, and is no live note up to the period
            end. Raise the note and cite it on the move, or undo the move.
    data_tests: [must_be_zero]
