models:
  - name: vat_nondeductible
    description: >-
      VAT that cannot be claimed, by bill and reason, with large bills that are unpaid past their
      due date.
    config:
      meta:
        code: VAT-NONDEDUCTIBLE
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [bills]
        accounts: [vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_listed_tax_codes, int_cash_claims]
        law: vat_cash_threshold
        messages:
          tax_code: >-
            {amount} on {ref}: {party} has no valid tax code.
          paid_in_cash: >-
            {amount} on {ref}: paid in cash at or above the threshold.
          overdue: >-
            {amount} on {ref}: unpaid since {due_date}, so the claim lapses until the bank pays it.
          not_claimed: >-
            {amount} on {ref}: marked as not deductible.

exposures:
  - name: vat_nondeductible_balance
    label: VAT-NONDEDUCTIBLE
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('vat_nondeductible')]
