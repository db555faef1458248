models:
  - name: stg_reports
    description: >-
      One row per exported report that the period is tied to. Of several exports it takes the one
      that ends with the period, has no filter and is the shortest, and of returns the last version.
  - name: stg_payroll_lines
    description: One row per row of the period's payroll sheet.
  - name: stg_schedule_lines
    description: One row per asset, tool or prepaid cost, from its register or else its table of charges.
