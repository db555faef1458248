models:
  - name: leave_nonneg
    description: >-
      Days of leave taken or paid out beyond the opening balance and the leave earned by the period
      end, rounded up, days that are recorded twice, and a balance that differs from the payslip's.
    config:
      meta:
        code: LEAVE-NONNEG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        per_period: true
        needs: [leave, contracts]
        accounts: [wages_payable]
        reports: [payroll]
        law: leave_.*
        unit: count
        usual_cause: A new employee who was given the whole year's leave at once.
        messages:
          overdrawn: >-
            {ref} has used {days:plain} days of leave and has earned {earned:plain}. Record the
            excess as unpaid leave, or correct the opening balance.
          repeated: >-
            The leave row of {ref} for {days:plain} days on {date} is there more than once. Remove
            the repeat.
          payslip_differs: >-
            The payslip of {ref} for {date} shows {days:plain} days of leave left, but the leave
            table gives {earned:plain}. Correct whichever is mis-keyed.
          no_opening: >-
            {ref} has used more leave than was earned since the book started. Add an opening row to
            the leave table.
          no_rule: >-
            The leave that {ref} earns is not on record. Give the contract's leave_days, or add a
            leave_days row to the rules table.
    data_tests: [must_be_zero]
