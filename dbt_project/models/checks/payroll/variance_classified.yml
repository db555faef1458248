models:
  - name: variance_classified
    description: >-
      Recorded pay variances without a catalogued reason and a listed approver, who is within their
      limit and is not the employee.
    config:
      meta:
        code: VARIANCE-CLASSIFIED
        kind: must_be_zero
        phase: close_gated
        layer: accounting
        per_period: true
        needs: [variances]
        accounts: [wages_payable]
        reports: [payroll]
        usual_cause: A variance that was keyed before anyone approved it.
        messages:
          no_reason: >-
            The variance of {amount} for {ref} on {date} has no reason. Give one from the reasons
            table.
          unknown_reason: >-
            The variance of {amount} for {ref} on {date} gives the reason {reason}, which is not
            listed for variances. Correct it, or add it to the reasons table.
          no_approver: >-
            The variance of {amount} for {ref} on {date} has no approver. Have it approved.
          own_pay: >-
            {approved_by} approved a variance of {amount} in their own pay for {date}. Have someone
            else approve it.
          unknown_approver: >-
            The variance of {amount} for {ref} on {date} was approved by {approved_by}, who is not
            in the approvers table. Have an approver sign it.
          above_limit: >-
            The variance of {amount} for {ref} on {date} is above the limit of {approval_limit} that
            {approved_by} has. Have it approved by someone who may.
          no_reasons: >-
            Import the reasons table.
          no_approvers: >-
            Import the approvers table.
    data_tests: [must_be_zero]
