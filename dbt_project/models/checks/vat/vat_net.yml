models:
  - name: vat_net
    description: >-
      VAT payable at the period end, from the ledger. A negative amount is a credit to carry
      forward.
    config:
      meta:
        code: VAT-NET
        kind: explainable
        phase: continuous
        layer: accounting
        needs: ["role:vat_input", "role:vat_output"]
        messages:
          brought_forward: >-
            {amount} was brought forward.
          vat_input: Input VAT of the period adds {amount}.
          vat_output: Output VAT of the period adds {amount}.
          settled: Payments and refunds add {amount}.

exposures:
  - name: vat_net_balance
    label: VAT-NET
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('vat_net')]
