{{ config(materialized='view') }}

with hours as materialized (
    select employee, production_order, {{ pay_month('date') }} as month, sum(hours) as hours
    from {{ current_rows('timesheets') }} as timesheets
    where date between {{ pay_start() }} and {{ period_end() }} and {{ is_open('date') }}
    group by employee, production_order, {{ pay_month('date') }}
),

staff as materialized (
    select * from {{ ref('int_pay_direct_staff') }} where employer_cost is not null and {{ is_open('month') }}
),

-- Thirteenth-month pay reaches the orders when it is paid, or never, or as it accrues.
{% set costs = ['employer_cost', 'employer_cost - thirteenth', 'employer_cost - thirteenth + twelfth'] %}
pooled as materialized (
    select
        employee, month, hours, orders,
        {% for cost in costs %}
            {{ cost }} as cost_{{ loop.index }}, sum({{ cost }}) over factory as pool_{{ loop.index }},
        {% endfor %}
        sum(hours) over factory as pool_hours
    from staff
    window factory as (partition by month)
),

shares as (
    select
        hours.production_order, hours.month,
        array[
            -- At each person's own cost of an hour, or at the factory's.
            {% for cost, worked in [('cost', 'hours'), ('pool', 'pool_hours')] %}
                {% for basis in [1, 2, 3] %}
                    sum({{ in_base('pooled.%s_%s * hours.hours / nullif(pooled.%s, 0)' % (cost, basis, worked)) }})
                    {{- ',' if not loop.last }}
                {% endfor %}
                {{- ',' if not loop.last }}
            {% endfor %}
        ] as amounts,
        -- Each share is rounded, and any one order may take what that leaves over.
        sum(pooled.orders) * {{ company('0.1 ^ minor_units') }} as tolerance,
        {{ some_of('hours.employee', 'hours.employee') }} as staff
    from hours
    inner join pooled on hours.employee = pooled.employee and hours.month = pooled.month
    group by hours.production_order, hours.month
)

select production_order, month, method, coalesce(amounts[method + 1], 0) as amount, tolerance, staff
from (select *, generate_series(0, 5) as method from shares) as methods
