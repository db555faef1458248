models:
  - name: variance_unexplained
    description: >-
      Per employee and month: wages paid, less net pay, less recorded variances. Wages that are not
      yet paid are no variance.
    config:
      meta:
        code: VARIANCE-UNEXPLAINED
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        per_period: true
        needs: [payslips, obligations, variances]
        accounts: [wages_payable]
        reports: [payroll]
        fed_by: [int_wages_owed]
        usual_cause: A transfer that was rounded or adjusted by hand, with no note of why.
        messages:
          no_variance: >-
            {ref} was paid {difference} more than the net pay of {net} for {month}. Record the
            variance with its reason and approver, or settle the difference.
          variance_differs: >-
            {ref} was paid {recorded} for {month}, but net pay of {net} and variances of {variance}
            come to {expected}. Correct the variances or the amount paid.
    data_tests: [must_be_zero]
