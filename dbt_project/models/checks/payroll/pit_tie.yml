models:
  - name: pit_tie
    description: >-
      Each month's income tax on payslips and on dividends paid against the tax obligations raised.
      Dividends count because their tax is remitted through the same account.
    config:
      meta:
        code: PIT-TIE
        kind: must_be_zero
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips, obligations]
        accounts: [pit_payable, wages_payable]
        reports: [payroll]
        fed_by: [int_payroll_ties]
        usual_cause: A payslip that was corrected after the tax return was prepared.
        messages:
          raised_differs: >-
            The pit obligations for {month} are {recorded}, but {expected} was withheld on payslips
            and dividends. Correct the obligation, or add the missing payslip or dividend.
          not_raised: >-
            {expected} of income tax was withheld for {month}, and no pit obligation is raised. Add
            it.
          not_due: >-
            A pit obligation of {recorded} is raised for {month}, which has no payslip or dividend.
            Add them, or correct its date.
    data_tests: [must_be_zero]
