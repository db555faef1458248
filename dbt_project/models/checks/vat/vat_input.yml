models:
  - name: vat_input
    description: Input VAT of the period, by rate.
    config:
      meta:
        code: VAT-INPUT
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [bills]
        accounts: [vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_listed_totals]
        messages:
          at_rate: >-
            {ref}: {amount} on {documents:plain} document(s).
          other_months: >-
            {amount} was booked this month for documents of other months, or is rounding.
          barred: >-
            {amount} on {documents:plain} bill(s) is barred, and was not claimed.

exposures:
  - name: vat_input_balance
    label: VAT-INPUT
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('vat_input')]
