{% set items = pay_contributions().split() %}
{% set rates = items | join('_rate, ') ~ '_rate' %}

with law as (
    {{ pay_law(rates | replace(',', '') ~ ' insurance_cap_multiple insurance_unpaid_days reference_salary') }}
),

minimum_wages as (
    select month, right(rule, 1) as region, (array_agg(value order by since desc))[1] as wage
    from {{ ref('int_pay_rules') }}
    where rule like 'minimum\_wage\_region\__'
    group by month, rule
),

slips as (
    select
        m.employee, m.month,
        {% for item in items %}
            m.{{ item }}, law.{{ item }}_rate,
        {% endfor %}
        m.employee_insurance + m.employer_insurance as recorded,
        law.insurance_cap_multiple * law.reference_salary as social_cap,
        law.insurance_cap_multiple * coalesce(own.wage, lowest.wage) as unemployment_cap,
        own.wage is null as lacks_region,
        m.paid_days > 0 and m.standard_days is null as lacks_days,
        -- In the month of a change, the terms from before it and from after it are both accepted.
        unnest(case
            when not m.earns_wage or not m.is_standard then array[0]
            when m.standard_days - m.paid_days >= law.insurance_unpaid_days then array[0]
            when m.contracts is null then array[m.insured, 0]
            when m.contracts = 1 then array[m.insured]
            else array[m.insured, m.least_insured, m.most_insured, case when m.is_casual then 0 else m.insured end]
        end) as base
    from {{ ref('int_pay_months') }} as m
    left join law on m.month = law.month
    left join minimum_wages as own
        on m.month = own.month and own.region = coalesce(
            trim_scale(m.region)::text,
            (select settings.value from {{ ref('stg_settings') }} as settings where settings.name = 'wage_region')
        )
    left join (
        select month, min(wage) as wage from minimum_wages group by month
    ) as lowest on m.month = lowest.month
    where m.slips > 0
),

computed as (
    select
        *,
        {% for item in items %}
            {% set cap = 'unemployment_cap' if 'unemployment' in item else 'social_cap' %}
            {{ in_base('least(base, ' ~ cap ~ ') * ' ~ item ~ '_rate / 100') }} as due_{{ item }},
        {% endfor %}
        case
            when
                num_nulls(social_cap, unemployment_cap, {{ rates }}) > 0
                then 'no_rate'
            when lacks_region and base > unemployment_cap then 'no_region'
            when lacks_days and base > 0 and recorded = 0 then 'no_standard_days'
        end as doubt
    from slips
),

compared as (
    select
        employee, month, base, recorded, doubt,
        due_{{ items | join(' + due_') }} as expected,
        {% for item in items %}
            abs({{ item }} - due_{{ item }}) {{ 'as gap,' if loop.last else '+' }}
        {% endfor %}
        concat_ws(
            ', ',
            {% for item in items %}
                case
                    when {{ item }} <> due_{{ item }}
                        then '{{ item }} should be '
                            || rtrim(to_char(due_{{ item }}, 'FM999,999,999,990.999'), '.')
                end{{ ',' if not loop.last }}
            {% endfor %}
        ) as corrections
    from computed
),

nearest as (
    select distinct on (employee, month) * from compared
    order by employee, month, gap
)

select
    employee as ref, month, recorded, expected,
    case when doubt is null then gap else 0 end as difference,
    case when base = 0 then 'none_due' else 'contribution_differs' end as cause,
    base, corrections, doubt
from nearest
union all
select *, null as base, null as corrections, null as doubt
from ({{ obligations_raised('insurance') }}) as raised
where {{ is_kept('obligations') }}
