models:
  - name: thirteenth_liability
    description: >-
      Thirteenth-month pay accrued and unpaid: the opening balance, and per employee a twelfth of
      each month's base wage less what was paid out.
    config:
      meta:
        code: THIRTEENTH-LIABILITY
        kind: explainable
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips, "role:thirteenth_accrual|role:accruals"]
        accounts: [wages_payable]
        reports: [payroll]
        messages:
          accrued: >-
            {ref} has earned {amount} more than was paid out since the book started.
          paid_out: >-
            {ref} stands at {amount}, as more was paid out than has been earned since the book
            started.
          brought_in: >-
            {amount} had accrued when the book started.
          shared_account: >-
            Thirteenth-month pay cannot be told from other accrued costs. Give it an account with
            the role thirteenth_accrual, or list that role in unused_roles.

exposures:
  - name: thirteenth_liability_balance
    label: THIRTEENTH-LIABILITY
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('thirteenth_liability')]
