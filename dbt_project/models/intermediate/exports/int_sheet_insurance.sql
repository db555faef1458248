{% set funds = 'employee_social employee_health employee_unemployment employer_social employer_health
    employer_unemployment union_fee' %}

with law as materialized (
    select
        {% for fund in funds.split() %}
            {{ rule_at_period_end(fund ~ '_rate') }} / 100 as {{ fund }},
        {% endfor %}
        {{ rule_at_period_end('insurance_cap_multiple') }} as multiple,
        {{ rule_at_period_end('reference_salary') }} as reference_salary,
        {{ rule_at_period_end('minimum_wage_region_1') }} as minimum_wage_region_1
),

-- The insured wage is the sheet's own if most rows follow it, or else what the insurance implies.
based as materialized (
    select
        sheet.*, law.multiple * law.reference_salary as cap, law.multiple * law.minimum_wage_region_1 as jobless_cap,
        case
            -- Above the cap, only unemployment insurance still shows the wage.
            when sheet.employee_unemployment / law.employee_unemployment > law.multiple * law.reference_salary
                and sheet.employee_social / law.employee_social > law.multiple * law.reference_salary / 2
                then sheet.employee_unemployment / law.employee_unemployment
            when avg((abs(
                least(sheet.insured_wage, law.multiple * law.reference_salary) * law.employee_social
                / nullif(coalesce(sheet.employee_social, sheet.employee_insurance * law.employee_social / (
                    law.employee_social + law.employee_health + law.employee_unemployment
                )), 0) - 1
            ) < 0.002)::integer) over () > 0.5 and sheet.insured_wage > 0 then sheet.insured_wage
            else sheet.employee_social / law.employee_social
        end as base
    from {{ ref('stg_payroll_lines') }} as sheet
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
)

select
    based.employee as ref, based.who, wrong.fund, wrong.recorded, wrong.expected,
    coalesce(wrong.difference, 0) as difference, 'sheet_insurance_differs' as cause
from based
left join wrong on based.record_no = wrong.record_no
where based.base > 0
