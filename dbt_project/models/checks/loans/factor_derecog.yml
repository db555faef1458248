models:
  - name: factor_derecog
    description: >-
      Per facility: invoices sold without recourse, up to the period end.
    config:
      meta:
        code: FACTOR-DERECOG
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [facilities, factoring]
        accounts: [factoring]
        reports: [loan_statement]
        messages:
          sold: >-
            {amount} of {ref} was sold by {document} on {date}, for a fee of {fee}.
          booked_as_loan: >-
            {amount} of {ref} was sold by {document} on {date}, and is booked as a loan.

exposures:
  - name: factor_derecog_balance
    label: FACTOR-DERECOG
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('factor_derecog')]
