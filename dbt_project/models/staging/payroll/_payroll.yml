models:
  - name: stg_payslips
    description: One row per payslip up to the period end, with blank amounts as zero.
