models:
  - name: fct_payable
    description: Foreign contractor tax that was withheld and is not yet paid.
    config:
      meta:
        code: FCT-PAYABLE
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [contractor_tax]
        accounts: [contractor_tax]
        reports: ["purchase_vat_list|any"]
        fed_by: [int_journal_balances]
        applies_to: ["jurisdiction:VN"]
        messages:
          unpaid: >-
            {amount} withheld from {party} on {date} is unpaid.

exposures:
  - name: fct_payable_balance
    label: FCT-PAYABLE
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('fct_payable')]
