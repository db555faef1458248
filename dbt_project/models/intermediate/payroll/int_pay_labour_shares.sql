{{ config(materialized='view') }}

with hours as materialized (
    select employee, production_order, {{ pay_month('date') }} as month, sum(hours) as hours
    from {{ current_rows('timesheets') }} as timesheets
    where date between {{ pay_start() }} and {{ period_end() }}
    group by employee, production_order, {{ pay_month('date') }}
),

staff as materialized (
    select * from {{ ref('int_pay_direct_staff') }} where employer_cost is not null
),

-- Thirteenth-month pay reaches the orders when it is paid, or never, or as it accrues.
costs as materialized (
    select
        employee, month, hours, orders,
        unnest(array[0, 1, 2]) as basis,
        unnest(array[employer_cost, employer_cost - thirteenth, employer_cost - thirteenth + twelfth]) as cost
    from staff
),

pooled as (
    select
        *,
        sum(cost) over (partition by month, basis) as pool,
        sum(hours) over (partition by month, basis) as pool_hours
    from costs
),

shares as (
    select
        hours.production_order, hours.month, hours.employee, pooled.orders,
        unnest(array[pooled.basis, pooled.basis + 3]) as method,
        -- At each person's own cost of an hour, or at the factory's.
        unnest(array[
            pooled.cost * hours.hours / nullif(pooled.hours, 0),
            pooled.pool * hours.hours / nullif(pooled.pool_hours, 0)
        ]) as share
    from hours
    inner join pooled on hours.employee = pooled.employee and hours.month = pooled.month
)

select
    production_order, month, method,
    coalesce(sum({{ in_base('share') }}), 0) as amount,
    -- Each share is rounded, and any one order may take what that leaves over.
    sum(orders) * {{ company('0.1 ^ minor_units') }} as tolerance,
    {{ some_of('employee', 'employee') }} as staff
from shares
group by production_order, month, method
