models:
  - name: cogs_tie
    description: >-
      Cost of sales against stock shipped less returns, count differences and unabsorbed overhead,
      per document. Other uses of stock, and price differences that stock did not take, may also be
      there.
    config:
      meta:
        code: COGS-TIE
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        needs: [stock_moves, "role:cogs"]
        accounts: [cogs]
        reports: [stock_ledger]
        fed_by: [int_line_ties]
        account_noun: cost of sales
        record_noun: stock move or cost record
        usual_cause: >-
          A shipment whose cost was never posted, or an expense put straight to cost of sales.
        messages:
          not_in_records: >-
            Voucher {entry} of {date} puts {recorded} on cost of sales for {ref}, with no stock move
            or unabsorbed overhead behind it. Record that and cite it on the line, or move the
            amount.
    data_tests: [must_be_zero]
