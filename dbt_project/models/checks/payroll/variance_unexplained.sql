with sides as (
    select
        employee, month, amount as owed,
        -- A part that is still to be paid counts at what is owed.
        case when paid_on is null then amount else paid end as paid,
        paid as paid_in_the_end,
        null::numeric as net, null::numeric as variance,
        paid_on is not null as is_paid, payment is null as is_open
    from {{ ref('int_pay_obligations') }}
    where kind = 'wages' and month <= {{ period_end() }}
    union all
    select
        employee, month, null as owed, 0 as paid, 0 as paid_in_the_end, net, null as variance,
        false as is_paid, false as is_open
    from {{ ref('stg_payslips') }}
    where month >= {{ pay_start() }}
    union all
    select
        employee, {{ pay_month('date') }} as month, null as owed, 0 as paid, 0 as paid_in_the_end, null as net,
        amount as variance, false as is_paid, false as is_open
    from {{ current_rows('variances') }} as variances
    where date <= {{ period_end() }}
),

months as (
    select
        employee, month,
        sum(paid) as paid,
        sum(paid_in_the_end) as paid_in_the_end,
        coalesce(case when month < {{ pay_start() }} then sum(owed) else sum(net) end, 0) as net,
        coalesce(sum(variance), 0) as variance
    from sides
    group by employee, month
    having
        (month >= {{ pay_start() }} or count(owed) > 0)
        -- A variance may be approved ahead of the payment that will carry it.
        and case when count(variance) > 0 then not bool_or(is_open) else bool_or(is_paid) end
)

select
    coalesce(employee, 'wages ' || to_char(month, 'YYYY-MM')) as ref, month, net, variance,
    paid_in_the_end as recorded,
    net + variance as expected,
    case
        when net + variance in (paid, paid_in_the_end) then 0
        when variance = 0 then paid - net
        else paid_in_the_end - net - variance
    end as difference,
    case when variance = 0 then 'no_variance' else 'variance_differs' end as cause
from months
