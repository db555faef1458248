models:
  - name: payroll_settlement_evidence
    description: >-
      Obligations marked paid against the payments that paid them, per payment. A payment of wages
      that no obligation names counts too.
    config:
      meta:
        code: PAYROLL-SETTLEMENT-EVIDENCE
        kind: must_be_zero
        phase: close_gated
        layer: bookkeeping
        per_period: true
        needs: [obligations, payments]
        accounts: [wages_payable]
        reports: [payroll]
        usual_cause: An obligation marked paid for a transfer that was never sent, or came back.
        messages:
          no_payment: >-
            Payment {ref} is said to pay {recorded} for {obligations}, and is not in the payments
            table. Record it, or mark them unpaid.
          cancelled_payment: >-
            Payment {ref} is said to pay {recorded} for {obligations}, but was cancelled. Name the
            payment that replaced it, or mark them unpaid.
          payment_differs: >-
            Payment {ref} is for {expected}, but is said to pay {recorded} for {obligations}.
            Correct the payment, or what the obligations say was paid.
          other_payee: >-
            Payment {ref} went to {payee}, but is said to pay {obligations}. Name the right payment,
            or correct its party.
          no_obligation: >-
            Payment {ref} of {date} pays {expected} of wages, and no obligation names it. Name it on
            the obligations that it paid, or recover it.
          no_payment_named: >-
            {recorded} is marked as paid for {obligations}, with no payment. Name the payment, or
            clear the amount paid.
    data_tests: [must_be_zero]
