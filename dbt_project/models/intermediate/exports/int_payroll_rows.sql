{% set funds = 'employee_social employee_health employee_unemployment employer_social employer_health
    employer_unemployment union_fee' %}

with law as materialized (
    select
        {% for fund in funds.split() %}
            {{ rule_at_period_end(fund ~ '_rate') }} / 100 as {{ fund }},
        {% endfor %}
        {{ rule_at_period_end('insurance_cap_multiple') }} as multiple,
        {% for rule in ['reference_salary', 'minimum_wage_region_1', 'meal_cap', 'pit_casual_rate'] %}
            {{ rule_at_period_end(rule) }} as {{ rule }}{{ ',' if not loop.last }}
        {% endfor %}
),

sheet as materialized (
    select *, coalesce(employee || ' (' || nullif(name, employee) || ')', employee) as who
    from {{ reported('payroll_lines') }} as lines
),

-- The insured wage is the sheet's own if most rows follow it, or else what the social insurance implies.
based as materialized (
    select
        sheet.*, law.multiple * law.reference_salary as cap, law.multiple * law.minimum_wage_region_1 as jobless_cap,
        case
            when avg((abs(
                least(sheet.insured_wage, law.multiple * law.reference_salary) * law.employee_social
                / nullif(coalesce(sheet.employee_social, sheet.employee_insurance * law.employee_social / (
                    law.employee_social + law.employee_health + law.employee_unemployment
                )), 0) - 1
            ) < 0.002)::integer) over () > 0.5 and sheet.insured_wage > 0 then sheet.insured_wage
            else sheet.employee_social / law.employee_social
        end as base
    from sheet
    cross join law
),

parts as (
    select
        based.record_no, part.*,
        {{ in_base('least(based.base, based.cap) * part.rate') }} as expected,
        -- Unemployment insurance has a higher cap, and some staff are exempt from it.
        {{ in_base('least(based.base, based.cap) * (part.rate - part.relief)') }} as lowest,
        {{ in_base('least(based.base, based.cap) * part.rate') }} + case
            when based.base >= based.cap - 100 then (based.jobless_cap - based.cap) * part.jobless else 0
        end as highest,
        -- Some sheets round to a thousand.
        case when part.amount % 1000 = 0 then 1000 else 10 end * {{ one_unit() }} as rounding
    from based
    cross join law
    cross join lateral (
        values
        ('employee_social', based.employee_social, law.employee_social, 0, 0),
        ('employee_health', based.employee_health, law.employee_health, 0, 0),
        ('employee_unemployment', nullif(based.employee_unemployment, 0), law.employee_unemployment, 0,
            law.employee_unemployment),
        ('employee_insurance', case when based.employee_social is null then based.employee_insurance end,
            law.employee_social + law.employee_health + law.employee_unemployment, law.employee_unemployment,
            law.employee_unemployment),
        -- The accident fund's half a percent may be lowered, or stand in a column of its own.
        ('employer_social', based.employer_social, law.employer_social, 0.005, 0),
        ('employer_health', based.employer_health, law.employer_health, 0, 0),
        ('employer_unemployment', nullif(based.employer_unemployment, 0), law.employer_unemployment, 0,
            law.employer_unemployment),
        ('employer_insurance', case when based.employer_social is null then based.employer_insurance end,
            law.employer_social + law.employer_health + law.employer_unemployment, law.employer_unemployment + 0.002,
            law.employer_unemployment),
        ('union_fee', nullif(based.union_fee, 0), law.union_fee, 0, 0)
    ) as part (fund, amount, rate, relief, jobless)
    where part.amount is not null and based.base > 0 and based.employee_insurance <> 0
),

wrong as (
    select
        record_no, sum(abs(amount - expected)) as difference,
        (array_agg(fund order by abs(amount - expected) desc))[1] as fund,
        (array_agg(amount order by abs(amount - expected) desc))[1] as recorded,
        (array_agg(expected order by abs(amount - expected) desc))[1] as expected
    from parts
    where amount not between lowest - rounding and highest + rounding
    group by record_no
),

-- Two scales are in force in the months between a law and its guidance, and either will do.
bands as materialized (
    select
        precedence, lower(in_force) as scale, substring(rule from '[0-9]+$')::numeric as floor,
        value - coalesce(lag(value) over (
            partition by precedence, lower(in_force) order by substring(rule from '[0-9]+$')::numeric
        ), 0) as step
    from {{ ref('stg_rules') }}
    where rule like 'pit_rate_above%' and in_force @> {{ period_end() }}
),

taxes as (
    select distinct on (record_no) record_no, tax, pit
    from (
        select sheet.record_no, sheet.pit, {{ in_base('sum(greatest(sheet.taxable - bands.floor, 0) * bands.step / 100)') }} as tax
        from sheet
        cross join bands
        where sheet.taxable is not null and sheet.pit is not null
        group by sheet.record_no, sheet.pit, bands.precedence, bands.scale
    ) as scales
    order by record_no, abs(tax - pit)
),

footed as (
    select
        *,
        gross - coalesce(employee_insurance, 0) - coalesce(pit, 0) - coalesce(advance, 0) - coalesce(other_deductions, 0)
            as due
    from sheet
)

select
    array['INSURANCE-TIE'] as feeds, based.employee as ref, based.who, wrong.fund, wrong.recorded, wrong.expected,
    coalesce(wrong.difference, 0) as difference, 0 as amount, 'sheet_insurance_differs' as cause
from based
left join wrong on based.record_no = wrong.record_no
where based.base > 0
union all
select
    array['PAYSLIP-FOOT'] as feeds, employee as ref, who, null as fund, net as recorded, due as expected,
    case when abs(net - due) < case when net % 1000 = 0 then 1000 else 3 end * {{ one_unit() }} then 0 else net - due end
        as difference,
    0 as amount, 'sheet_net_differs' as cause
from footed
union all
select
    array['PAYSLIP-FOOT'] as feeds, sheet.employee as ref, sheet.who, null as fund, taxes.pit as recorded,
    taxes.tax as expected, taxes.pit - taxes.tax as difference, 0 as amount, 'sheet_tax_differs' as cause
from taxes
inner join sheet on taxes.record_no = sheet.record_no
cross join law
-- Casual staff and non-residents pay a flat rate.
where abs(taxes.pit - taxes.tax) >= 1000 * {{ one_unit() }} and not exists (
    select 1 from unnest(array[sheet.taxable, sheet.gross, sheet.gross - sheet.meal]) as income
    cross join unnest(array[1, 2]) as times
    where abs(taxes.pit - income * times * law.pit_casual_rate / 100) < 1000 * {{ one_unit() }} and taxes.pit > 0
)
union all
select
    array['MEAL-PIT-BASE'] as feeds, employee as ref, who, null as fund, meal as recorded, law.meal_cap as expected,
    0 as difference, greatest(meal - law.meal_cap, 0) as amount,
    case when meal > law.meal_cap then 'sheet_meal_above_cap' end as cause
from sheet
cross join law
where meal is not null
union all
select
    array['EMPLOYER-COST-TOTAL'] as feeds, coalesce(department, 'total') as ref, null as who, null as fund,
    sum(gross) as recorded, null as expected, 0 as difference,
    sum(gross + coalesce(employer_insurance, 0) + coalesce(union_fee, 0)) as amount, 'sheet_cost' as cause
from sheet
group by department
