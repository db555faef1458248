with worked as (
    select
        employee,
        {{ pay_month('date') }} as month,
        sum(hours) as hours,
        count(distinct production_order) as orders
    from {{ current_rows('timesheets') }} as timesheets
    where date between {{ pay_start() }} and {{ period_end() }}
    group by employee, {{ pay_month('date') }}
),

paid as (
    select * from {{ ref('int_pay_months') }} where slips > 0 and not is_carried
),

staff as (
    select
        worked.hours, worked.orders, paid.employer_cost, paid.thirteenth, paid.twelfth, paid.earns_wage,
        coalesce(paid.employee, worked.employee) as employee,
        coalesce(paid.month, worked.month) as month
    from paid
    full join worked on paid.employee = worked.employee and paid.month = worked.month
)

select staff.* from staff
left join {{ current_rows('employees') }} as employees on staff.employee = employees.employee
where coalesce(employees.direct, staff.hours is not null)
