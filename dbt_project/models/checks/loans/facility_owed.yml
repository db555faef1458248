models:
  - name: facility_owed
    description: >-
      Per facility and in its currency: principal and interest owed, by the lender's record.
    config:
      meta:
        code: FACILITY-OWED
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [facilities, loan_movements]
        accounts: [loans]
        reports: ["loan_statement|any"]
        fed_by: [int_journal_balances]
        messages:
          principal: >-
            {amount} of principal is owed to {party}.
          interest: >-
            {amount} of interest is owed to {party}.
          ledger_differs: >-
            {amount} of principal is owed to {party}, and the ledger holds {unexplained} more.
          no_rate: >-
            {ref} has no interest rate or day count for some of the days that it was drawn. Give
            one, or a rate of 0.

exposures:
  - name: facility_owed_balance
    label: FACILITY-OWED
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('facility_owed')]
