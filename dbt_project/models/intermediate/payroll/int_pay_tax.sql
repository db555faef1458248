-- Wages are taxed when paid, so those paid in the next month may follow its law.
with slips as (
    select
        m.employee, m.month, m.gross, m.meal, m.pit, m.exempt_overtime, m.employee_insurance,
        m.pension, m.other_relief, m.other_deductions,
        coalesce(m.least_dependants, 0) as least_dependants,
        coalesce(m.most_dependants, 0) as most_dependants,
        coalesce(m.is_standard, true) as is_standard,
        coalesce(m.is_casual, true) as is_casual,
        unnest(case
            when paid_in_month.month is null then array[m.month, {{ pay_month('m.month', 1) }}] else array[m.month]
        end) as taxed_in
    from {{ ref('int_pay_months') }} as m
    left join {{ ref('int_pay_paid_in_month') }} as paid_in_month
        on m.employee = paid_in_month.employee and m.month = paid_in_month.month
    where {{ is_open('m.date') }} and m.slips > 0 and (m.contracts > 0 or not m.earns_wage)
),

readings as materialized (
    select * from {{ ref('int_pay_tax_readings') }}
),

taxable as materialized (
    select
        s.*, r.floors, r.rates, r.tax_below, r.pit_casual_rate, r.pit_casual_threshold,
        r.pit_personal_deduction, r.pit_dependant_deduction, r.pit_pension_cap,
        s.gross - s.exempt_overtime - least(s.meal, r.meal_cap) as most_taxable,
        s.gross - s.exempt_overtime
        - case when r.meal_cap_lapsed = 1 then s.meal else least(s.meal, r.meal_cap) end as least_taxable
    from slips as s
    inner join readings as r on s.taxed_in = r.month
    where (s.meal = 0 or r.meal_cap is not null) and (s.pension = 0 or r.pit_pension_cap is not null)
),

relieved as (
    select
        *,
        employee_insurance + least(pension, pit_pension_cap) + other_relief + pit_personal_deduction
        + generate_series(least_dependants, most_dependants, greatest(most_dependants - least_dependants, 1))
        * coalesce(pit_dependant_deduction, case when most_dependants = 0 then 0 end) as relief
    from taxable
    where is_standard and floors is not null
),

-- The flat rate is taken on the whole payment, or on the part that is not exempt.
flat as (
    select *, unnest(array[gross, most_taxable, least_taxable]) as base from taxable
    where is_casual and pit_casual_rate is not null
),

lawful as (
    select
        employee, month, pit,
        {{ banded_tax('least_taxable - relief') }} as lowest,
        {{ banded_tax('most_taxable - relief') }} as highest,
        -- A sheet with no column for a pension may have it among the other deductions.
        pension = 0 and other_deductions > 0 and pit between
        {{ banded_tax('least_taxable - relief - least(other_deductions, pit_pension_cap)') }}
        and {{ banded_tax('most_taxable - relief - least(other_deductions, pit_pension_cap)') }} as fits_pension
    from relieved
    where relief is not null
    union all
    select
        employee, month, pit,
        {{ in_base('base * pit_casual_rate / 100') }} as lowest,
        {{ in_base('base * pit_casual_rate / 100') }} as highest,
        false as fits_pension
    from flat
    where gross >= pit_casual_threshold
    union all
    select employee, month, pit, 0 as lowest, 0 as highest, false as fits_pension from flat
    where base < pit_casual_threshold
)

select distinct on (employee, month)
    employee, month, month as date, pit,
    least(greatest(pit, lowest), highest) as lawful_pit,
    bool_or(fits_pension) over (partition by employee, month) as fits_pension
from lawful
order by employee, month, abs(pit - least(greatest(pit, lowest), highest)), lowest
