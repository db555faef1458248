models:
  - name: labour_alloc
    description: >-
      The labour charged to each order in each month against direct staff's employer cost, spread by
      their timesheets. The direct labour account must be left empty.
    config:
      meta:
        code: LABOUR-ALLOC
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        per_period: true
        needs: [payslips, timesheets, production_costs, employees]
        accounts: [wages_payable]
        reports: [payroll]
        usual_cause: Timesheets or payslips that changed after labour was spread.
        messages:
          share_differs: >-
            Order {ref} is charged {recorded} of labour for {month} by {documents}, but the hours of
            {staff} come to {expected}. Correct the hours, or spread the month again.
          not_charged: >-
            The hours of {staff} on order {ref} cost {expected} for {month}, and it is charged no
            labour. Charge it, or correct the timesheets.
          not_worked: >-
            Order {ref} is charged {recorded} of labour for {month} by {documents}, and no direct
            employee has hours on it. Add the timesheets, or move the charge.
          no_hours: >-
            {ref} is direct and cost {expected} for {month}, with no hours on any order. Add the
            timesheet, or mark them as not direct.
          no_payslip: >-
            {ref} has {hours:plain} hours on orders for {month} and no payslip. Add the payslip, or
            correct the timesheet's employee.
          impossible_hours: >-
            {ref} has {hours:plain} hours on orders for {month}, which nobody can have worked.
            Correct the timesheet, or remove its repeated rows.
          hours_differ: >-
            The timesheets of {ref} have {hours:plain} hours for {month}, and the payslip has
            another number. Correct whichever is mis-keyed.
          left_on_account: >-
            The direct labour account holds {recorded} on {month}, and should be empty. Post the
            month's transfer to work in progress, or move pay that went to the wrong account.
    data_tests: [must_be_zero]
