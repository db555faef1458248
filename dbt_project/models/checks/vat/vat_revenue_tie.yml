models:
  - name: vat_revenue_tie
    description: >-
      Sales and other income of the period against the net amounts of its invoices and notes, per
      document, after the listed revenue items. Closing entries are left out.
    config:
      meta:
        code: VAT-REVENUE-TIE
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        monthly: true
        needs: [invoices, "role:sales"]
        accounts: [sales]
        reports: [sales_vat_list]
        fed_by: [int_line_ties]
        account_noun: this period's revenue
        record_noun: sales document
        usual_cause: An invoice of one month that was posted in the next.
        messages:
          not_in_records: >-
            Voucher {entry} of {date} books {recorded} of revenue with no invoice of this period
            behind it. Correct its date, issue the invoice, or list the reason in revenue_items.
    data_tests: [must_be_zero]
