{% set items = pay_contributions().split() %}
{% set rates = items | join('_rate, ') ~ '_rate' %}

{% set limits = 'insurance_cap_multiple insurance_unpaid_days insurance_by_agreement reference_salary' %}

with law as (
    {{ pay_law(rates | replace(',', '') ~ ' ' ~ limits) }}
),

minimum_wages as (
    select month, right(rule, 1) as region, (array_agg(value order by since desc))[1] as wage
    from {{ ref('int_pay_rules') }}
    where rule like 'minimum\_wage\_region\__'
    group by month, rule
),

months as (
    select
        m.*,
        m.standard_days - m.paid_days >= law.insurance_unpaid_days or m.paid_days = 0 as is_mostly_unpaid,
        law.insurance_by_agreement = 1 and m.is_standard and m.employee_social + m.employer_social <> 0
            as may_be_agreed,
        coalesce(lag(m.most_insured) over (partition by m.employee order by m.month), m.least_insured) as last_insured
    from {{ ref('int_pay_months') }} as m
    left join law on m.month = law.month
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
        m.is_mostly_unpaid and m.may_be_agreed as is_agreed,
        m.paid_days > 0 and m.standard_days is null as lacks_days,
        -- In the month of a change, the terms from before it and from after it are both accepted.
        unnest(case
            when m.is_mostly_unpaid and m.may_be_agreed then array[m.last_insured]
            when not m.earns_wage or not m.is_standard or m.is_mostly_unpaid then array[0]
            when m.contracts is null then array[m.insured, 0]
            when m.contracts = 1 then array[m.insured]
            else array[m.insured, m.least_insured, m.most_insured, case when m.is_casual then 0 else m.insured end]
        end) as base
    from months as m
    left join law on m.month = law.month
    left join minimum_wages as own
        on m.month = own.month and own.region = coalesce(
            trim_scale(m.region)::text,
            (select settings.value from {{ ref('stg_settings') }} as settings where settings.name = 'wage_region')
        )
    left join (
        select month, min(wage) as wage from minimum_wages group by month
    ) as lowest on m.month = lowest.month
    where m.slips > 0 and {{ is_open('m.month') }}
),

computed as (
    select
        *,
        {% for item in items %}
            {% set cap = 'unemployment_cap' if 'unemployment' in item else 'social_cap' %}
            {% set fund = item.split('_')[1] %}
            {# The agreement is about social insurance, and may leave the other funds out. #}
            case
                when is_agreed and {{ item if fund == 'fee' else 'employee_' ~ fund ~ ' + employer_' ~ fund }} = 0
                    then 0
                else {{ in_base('least(base, ' ~ cap ~ ') * ' ~ item ~ '_rate / 100') }}
            end as due_{{ item }},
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
)

select distinct on (employee, month) *, month as date from compared
order by employee, month, gap
