models:
  - name: adj_net_ap
    description: >-
      The period's debit notes less its credit notes on suppliers' accounts, VAT included.
    config:
      meta:
        code: ADJ-NET-AP
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [notes]
        accounts: [notes]
        reports: [purchase_vat_list]
        fed_by: [int_listed_totals]
        messages:
          credit: >-
            Credit note {ref} with {party}, on {original}, moves payables by {amount}, of which
            {vat} is VAT.
          debit: >-
            Debit note {ref} with {party}, on {original}, moves payables by {amount}, of which {vat}
            is VAT.
          cancelled: >-
            Cancelling note {ref} with {party} on {date} moves payables by {amount}.

exposures:
  - name: adj_net_ap_balance
    label: ADJ-NET-AP
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('adj_net_ap')]
