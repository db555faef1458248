models:
  - name: bill_line_extend
    description: >-
      Quantity times price less discount against the line amount, within the price's printed
      precision, on bills and invoices. Purchase orders must extend exactly. Lump sums pass.
    config:
      meta:
        code: BILL-LINE-EXTEND
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bill_lines|invoice_lines|purchase_orders]
        wants: [bill_lines]
        accounts: [ap_control, ar_control]
        reports: ["purchase_vat_list|sales_vat_list"]
        usual_cause: >-
          A mis-keyed quantity or price.
        messages:
          does_not_extend: >-
            On {noun} {ref}, {quantity:plain} of {item} at {price:plain} less {discount} comes to
            {expected}, but the line says {recorded}. Correct whichever is mis-keyed.
    data_tests: [must_be_zero]
