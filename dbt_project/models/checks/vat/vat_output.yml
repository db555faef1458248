models:
  - name: vat_output
    description: Output VAT of the period, by rate.
    config:
      meta:
        code: VAT-OUTPUT
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [invoices]
        accounts: [vat_output]
        reports: [sales_vat_list]
        fed_by: [int_listed_totals]
        messages:
          at_rate: >-
            {ref}: {amount} on {documents:plain} document(s).
          other_months: >-
            {amount} was booked this month for documents of other months, or is rounding.

exposures:
  - name: vat_output_balance
    label: VAT-OUTPUT
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('vat_output')]
