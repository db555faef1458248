models:
  - name: adj_net_ar
    description: >-
      The period's debit notes less its credit notes on customers' accounts, VAT included.
    config:
      meta:
        code: ADJ-NET-AR
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [notes]
        accounts: [notes]
        reports: [sales_vat_list]
        fed_by: [int_listed_totals]
        messages:
          credit: >-
            Credit note {ref} with {party}, on {original}, moves receivables by {amount}, of which
            {vat} is VAT.
          debit: >-
            Debit note {ref} with {party}, on {original}, moves receivables by {amount}, of which
            {vat} is VAT.
          cancelled: >-
            Cancelling note {ref} with {party} on {date} moves receivables by {amount}.

exposures:
  - name: adj_net_ar_balance
    label: ADJ-NET-AR
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('adj_net_ar')]
