models:
  - name: bill_line_foot
    description: >-
      The lines of each live bill, and of each sales invoice, against its net amount.
    config:
      meta:
        code: BILL-LINE-FOOT
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bill_lines|invoice_lines, bills|invoices]
        wants: [bill_lines, bills]
        accounts: [ap_control, ar_control]
        reports: ["purchase_vat_list|sales_vat_list"]
        usual_cause: >-
          A line left out or keyed twice.
        messages:
          does_not_foot: >-
            The lines of {noun} {ref} add up to {recorded}, but its net amount is {expected}.
            Compare them with the printed document.
    data_tests: [must_be_zero]
