models:
  - name: contract_asof
    description: >-
      Each payslip's base wage and allowance against the contract in force in its month. A contract
      with no payslip counts once the month is over. In the month of a raise either wage passes, or
      one between them.
    config:
      meta:
        code: CONTRACT-ASOF
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        per_period: true
        needs: [payslips, contracts]
        accounts: [wages_payable]
        reports: [payroll]
        usual_cause: A raise that reached the contract or the payroll sheet, and not both.
        messages:
          wage_differs: >-
            The payslip of {ref} for {date} has wage and allowance of {recorded}, and the contract
            has {expected}. They are {difference} apart, item by item. Correct the payslip, or
            record the new terms.
          no_payslip: >-
            {ref} has a contract for {expected} a month and no payslip for {date}. Add it, with no
            paid days if nothing was earned, or end the contract.
          no_contract: >-
            {ref} is paid {difference} for {date} with no contract in force. Record the contract, or
            remove the payslip.
          paid_twice: >-
            {ref} has payslips for more than the whole month to {date}. Remove the repeated one.
          paid_beyond_contract: >-
            {ref} was employed for {days_employed:plain} days of the month to {date}, and is paid
            for more. Correct the paid days or the contract's dates.
          unknown_employee: >-
            {ref} is paid {difference} for {date} and is not in the employees table. Add them, or
            correct the code.
          overlap: >-
            The contract of {ref} from {date} starts while an earlier one is in force. End the
            earlier one on the day before.
          impossible_terms: >-
            The contract of {ref} from {date} has a region other than 1 to 4, or a number of
            dependants that is not whole. Correct it.
          too_little_leave: >-
            The contract of {ref} from {date} gives less leave than the law does. Give leave_days
            for a whole year, or leave it blank.
          ends_before_start: >-
            The contract of {ref} from {date} ends before it starts. Correct its dates.
    data_tests: [must_be_zero]
