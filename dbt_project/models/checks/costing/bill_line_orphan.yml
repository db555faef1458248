models:
  - name: bill_line_orphan
    description: >-
      Lines with no bill or invoice, and goods bills with no lines. Where invoice lines are kept, an
      invoice needs them if it shipped stock or others of its kind have them.
    config:
      meta:
        code: BILL-LINE-ORPHAN
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [bill_lines|invoice_lines, bills]
        wants: [bill_lines]
        accounts: [ap_control, ar_control]
        reports: ["purchase_vat_list|sales_vat_list"]
        usual_cause: >-
          Lines keyed under the wrong number.
        messages:
          no_lines: >-
            The {noun} {ref}, for {amount}, has no lines. Enter them, or correct the number that
            they cite.
          no_document: >-
            Lines for {amount} cite {noun} {ref}, which is not on record. Enter it, or correct the
            number.
          no_invoices: >-
            Import the invoices table.
    data_tests: [must_be_zero]
