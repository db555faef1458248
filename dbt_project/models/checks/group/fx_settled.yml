models:
  - name: fx_settled
    description: >-
      Base-currency residue on bills and invoices that are fully settled in their own currency, and
      on any party whose foreign balance is nil.
    config:
      meta:
        code: FX-SETTLED
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [invoices|bills, receipts|payments, "role:ar_control|role:ap_control"]
        wants: [allocations]
        accounts: [foreign_currency]
        reports: ["receivables_summary|receivables_detail|payables_summary|payables_detail"]
        usual_cause: >-
          A settlement that ignored an earlier revaluation, so that the gain was booked twice.
        messages:
          residue: >-
            {ref} with {party} is fully settled in {foreign_currency}, but voucher {entry} leaves
            {difference} on its account. Post that as an exchange difference.
          balance_left: >-
            Nothing is open in {foreign_currency} for {party} after {ref}, but {difference} is still
            carried. Post that as an exchange difference.
          no_foreign_amounts: >-
            Some lines for {ref} give no foreign amount. Export the journal and the openings with
            their currency and foreign amount.
    data_tests: [must_be_zero]
