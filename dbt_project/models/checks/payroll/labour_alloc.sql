with vouchers as not materialized (select * from {{ ref('int_pay_open_costs') }}),

gaps as not materialized (select * from {{ ref('int_pay_open_gaps') }}),

{{ less_corrections('gaps', 'vouchers') }},

attended as (
    select employee, month, sum(order_hours) as hours from {{ ref('stg_payslips') }}
    group by employee, month
),

staff as (
    select
        s.*,
        sum(s.employer_cost) over (partition by s.month)
        / nullif(sum(s.hours) over (partition by s.month), 0) as hour_cost,
        case
            when s.employer_cost is null then 'no_payslip'
            when s.hours is null and s.earns_wage then 'no_hours'
            when s.hours <= 0 or s.hours > extract(day from s.month) * {{ rule_at_period_end('most_daily_hours') }}
                then 'impossible_hours'
            when s.hours <> attended.hours then 'hours_differ'
        end as cause
    from {{ ref('int_pay_direct_staff') }} as s
    left join attended on s.employee = attended.employee and s.month = attended.month
),

ledger as (
    select sum(amount) as balance from {{ ref('int_daily_postings') }}
    where {{ has_role('direct_labour') }}
)

select
    subject as ref, date as month, recorded, expected, difference,
    case when documents is null then 'not_charged' when staff is null then 'not_worked' else 'share_differs' end
        as cause,
    staff, documents, null as hours
from corrected
union all
select
    employee as ref, month, null as recorded, employer_cost as expected,
    coalesce(employer_cost, hours * coalesce(hour_cost, 1)) as difference,
    cause, null as staff, null as documents, hours
from staff
where cause is not null
union all
select
    'direct labour' as ref, {{ period_end() }} as month, balance as recorded, 0 as expected, balance as difference,
    'left_on_account' as cause, null as staff, null as documents, null as hours
from ledger
-- What the orders above are short of is not counted again.
where balance not in (0, (select coalesce(sum(g.expected - g.recorded), 0) from {{ ref('int_pay_labour_gaps') }} as g))
