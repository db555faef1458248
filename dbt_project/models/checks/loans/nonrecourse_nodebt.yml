models:
  - name: nonrecourse_nodebt
    description: >-
      Receivables and debt that the ledger still carries for invoices sold without recourse.
    config:
      meta:
        code: NONRECOURSE-NODEBT
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [facilities, factoring, invoices, "role:ar_control"]
        wants: ["role:loans"]
        accounts: [factoring]
        reports: [loan_statement]
        usual_cause: >-
          The factor's payment credited to loans, as it would be with recourse.
        messages:
          receivable_carried: >-
            {ref} sold {invoices} without recourse, and receivables still hold {difference} for it.
            Credit receivables, citing {ref}.
          debt_carried: >-
            The loan account holds {difference} for {ref}, though {facility} is without recourse.
            Move it against the receivable that was sold.
    data_tests: [must_be_zero]
