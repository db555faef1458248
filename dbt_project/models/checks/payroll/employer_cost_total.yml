models:
  - name: employer_cost_total
    description: >-
      The period's gross pay and employer contributions, by department.
    config:
      meta:
        code: EMPLOYER-COST-TOTAL
        kind: explainable
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips]
        accounts: [wages_payable]
        reports: [payroll]
        fed_by: [int_sheet_totals]
        messages:
          department: >-
            {ref} cost {amount}, for a staff of {staff:plain}.
          no_department: >-
            Staff with no department in the employees table cost {amount}.

exposures:
  - name: employer_cost_total_balance
    label: EMPLOYER-COST-TOTAL
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('employer_cost_total')]
