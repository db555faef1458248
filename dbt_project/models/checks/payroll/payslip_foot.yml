models:
  - name: payslip_foot
    description: >-
      Each payslip's gross, income tax and net against those recomputed from its parts and the dated
      bands. Where the law has two readings, either passes. A payslip counts by its largest gap.
    config:
      meta:
        code: PAYSLIP-FOOT
        kind: must_be_zero
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips]
        accounts: [wages_payable]
        reports: [payroll]
        fed_by: [int_sheet_pay]
        law: pit_.*|meal_cap.*
        wants: [contracts]
        usual_cause: A figure typed over a formula, or last year's tax bands.
        messages:
          gross_differs: >-
            The payslip of {ref} for {month} has gross pay of {recorded}, but its parts come to
            {expected}. Correct the gross, or the part or days that are wrong.
          tax_differs: >-
            {recorded} of income tax is withheld from {ref} for {month}, and the law gives
            {expected}. Correct the tax, the payslip's pension, or the dependants and kind of the
            contract.
          net_differs: >-
            The payslip of {ref} for {month} has net pay of {recorded}, but gross less deductions is
            {expected}. Correct the net or the deduction that is wrong.
          overtime_differs: >-
            The payslip of {ref} for {month} has {recorded} of taxable overtime, out of {expected}
            of overtime. Correct one of them.
          impossible_days: >-
            The payslip of {ref} for {month} has standard or paid days that no month has. Correct
            them.
          no_standard_days: >-
            The payslip of {ref} for {month} has paid days and no standard days to prorate by. Fill
            in standard_days.
          no_contract: >-
            The tax of {ref} for {month} depends on a contract, and none is in force. Add it to the
            contracts table.
          no_tax_rule: >-
            The tax bands, deductions or meal cap for {month} are not on record. Add them to the
            rules table.
          unnamed_relief: >-
            The tax of {ref} for {month} is right only if the other deductions are a voluntary
            pension or a gift to charity. Fill in pension or other_relief, or correct the tax.
    data_tests: [must_be_zero]
