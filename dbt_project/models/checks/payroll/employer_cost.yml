models:
  - name: employer_cost
    description: >-
      Each month's gross pay plus employer contributions against the labour cost posted, which is
      the cost side of the vouchers that raise wages, insurance or income tax payable.
    config:
      meta:
        code: EMPLOYER-COST
        kind: must_be_zero
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips, "role:wages_payable", "role:insurance_payable"]
        accounts: [wages_payable]
        reports: [payroll]
        fed_by: [int_payroll_ties]
        usual_cause: The employer's insurance was not posted, or the sheet changed after it was.
        messages:
          payroll_not_posted: >-
            The payslips of {month} cost {expected}, and no voucher of that month posts it. Post the
            payroll, or correct its voucher's date.
          stray_voucher: >-
            Voucher {entry} posts {difference} of labour cost that the payslips of {month} do not
            have. Reverse it, or put the pay on a payslip.
          cost_differs: >-
            The payslips of {month} cost {expected} with the employer's contributions, but
            {recorded} was posted. Correct the payslips or the vouchers: {suspects}.
          untyped_account: >-
            A payroll voucher of {month} debits an account with no type, so its cost cannot be told.
            Give a type to the accounts of {suspects}.
    data_tests: [must_be_zero]
