models:
  - name: meal_pit_base
    description: >-
      The period's meal allowance above the exempt cap, by employee.
    config:
      meta:
        code: MEAL-PIT-BASE
        kind: explainable
        phase: continuous
        layer: accounting
        per_period: true
        needs: [payslips]
        accounts: [wages_payable]
        reports: [payroll]
        fed_by: [int_sheet_totals]
        law: meal_cap.*
        applies_to: ["jurisdiction:VN"]
        messages:
          above_cap: >-
            {ref} had a meal allowance of {meal}, of which {amount} is above the cap of {meal_cap}
            and is taxable.
          above_lapsed_cap: >-
            {ref} had a meal allowance of {meal}, of which {amount} is above the cap of {meal_cap}.
            That cap may have lapsed, so the excess may be exempt.
          no_cap: >-
            No meal cap is on record for {month}. Add a meal_cap row to the rules table.

exposures:
  - name: meal_pit_base_balance
    label: MEAL-PIT-BASE
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('meal_pit_base')]
