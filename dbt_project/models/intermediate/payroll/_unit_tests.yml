unit_tests:
  - name: tax_follows_the_bands_for_staff_and_the_flat_rate_for_casuals
    description: >-
      In thousands. AN has 40,000 less 2,000 of insurance, 15,500 and one dependant's 6,200, which
      leaves 16,300: 5% of 10,000 and 10% of the rest. BINH is under the deduction.
    model: int_pay_tax
    overrides:
      macros: {company: "0"}
    given:
      - input: ref('int_pay_months')
        format: sql
        rows: |
          select
              *, date '2026-07-31' as month, 1 as slips, 1 as contracts, true as earns_wage, 0 as meal,
              0 as exempt_overtime, 0 as pension, 0 as other_relief, 0 as other_deductions,
              date '2026-07-31' as date, least_dependants as most_dependants, not is_casual as is_standard
          from (values
              ('AN', 40000::numeric, 2000, 1, false, 1000),
              ('BINH', 12000, 1000, 0, false, 50),
              ('CHI', 6000, 0, 0, true, 0),
              ('DUNG', 4000, 0, 0, true, 0)
          ) as slips (employee, gross, employee_insurance, least_dependants, is_casual, pit)
      - input: ref('int_pay_tax_readings')
        format: sql
        rows: |
          select
              date '2026-07-31' as month, '{0,10000,30000}'::numeric[] as floors,
              '{5,10,20}'::numeric[] as rates, '{0,500,2500}'::numeric[] as tax_below,
              15500 as pit_personal_deduction, 6200 as pit_dependant_deduction, 3000 as pit_pension_cap,
              10 as pit_casual_rate, 5000 as pit_casual_threshold, 1200 as meal_cap, 0 as meal_cap_lapsed
      - {input: "ref('int_pay_paid_in_month')", rows: []}
    expect:
      format: csv
      rows: |
        employee,lawful_pit
        AN,1130
        BINH,0
        CHI,600
        DUNG,0
