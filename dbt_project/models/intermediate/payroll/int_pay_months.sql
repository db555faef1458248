with slips as materialized (
    select
        employee, month,
        count(*) as slips,
        {% for column in (
            'gross net pit meal thirteenth other_deductions employee_insurance employer_insurance paid_days '
            ~ 'pension other_relief ' ~ pay_contributions()
        ).split() %}
            sum({{ column }}) as {{ column }},
        {% endfor %}
        sum(overtime - taxable_overtime) as exempt_overtime,
        max(standard_days) as standard_days,
        max(base_wage) as base_wage,
        max(base_wage + allowance) as insured,
        bool_or(base_wage + allowance <> 0 and coalesce(paid_days, 1) <> 0) as earns_wage
    from {{ ref('stg_payslips') }}
    where {{ is_open('month') }}
    group by employee, month
),

contract_months as (
    select
        *,
        generate_series(
            date_trunc('month', greatest(
                starts_on, least({{ pay_start() }}, (select min(slips.month) from {{ ref('stg_payslips') }} as slips))
            )::timestamp),
            least(ends_on, {{ period_end() }})::timestamp,
            interval '1 month'
        )::date as first_day
    from {{ current_rows('contracts') }} as contracts
),

spans as (
    select
        employee, base_wage, region,
        {{ pay_month('first_day') }} as month,
        greatest(starts_on, first_day) as first_day,
        least(ends_on, {{ pay_month('first_day') }}) as last_day,
        coalesce(allowance, 0) as allowance,
        coalesce(dependants, 0) as dependants,
        coalesce(kind = 'casual', false) as is_casual
    from contract_months
),

terms as (
    select
        employee, month,
        count(*) as contracts,
        min(first_day) as first_day,
        sum(last_day - first_day + 1) as days_employed,
        {% for column in ['base_wage', 'allowance', 'dependants'] %}
            min({{ column }}) as least_{{ column }},
            max({{ column }}) as most_{{ column }},
        {% endfor %}
        min(base_wage + allowance) as least_insured,
        max(base_wage + allowance) as most_insured,
        (array_agg(region order by first_day desc))[1] as region,
        bool_or(is_casual) as is_casual,
        bool_or(not is_casual) as is_standard
    from spans
    where first_day <= last_day and {{ is_open('month') }}
    group by employee, month
),

joined as (
    select * from slips
    full join terms using (employee, month) -- noqa: ST07
)

select
    *, month as date,
    gross + employer_insurance as employer_cost,
    case when earns_wage and coalesce(is_standard, true) then {{ in_base('base_wage / 12') }} else 0 end as twelfth,
    month < {{ pay_start() }} as is_carried
from joined
