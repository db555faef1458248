with vouchers as materialized (
    select
        costs.document as voucher, costs.amount,
        coalesce(costs.production_order, 'no order') as subject,
        {{ pay_month('costs.date') }} as bucket
    from {{ current_rows('production_costs') }} as costs
    left join {{ current_rows('cost_types') }} as types on costs.cost_type = types.cost_type
    where
        coalesce(types.cost_class, costs.cost_type) = 'labour'
        and costs.date between {{ pay_start() }} and {{ period_end() }}
),

charged as (
    select
        subject, bucket, generate_series(0, 5) as method, sum(amount) as amount,
        {{ some_of('voucher', 'voucher') }} as documents
    from vouchers
    group by subject, bucket
),

compared as (
    select
        shares.staff, charged.documents,
        coalesce(charged.subject, shares.production_order) as subject,
        coalesce(charged.bucket, shares.month) as bucket,
        coalesce(charged.method, shares.method) as method,
        coalesce(charged.amount, 0) as recorded,
        coalesce(shares.amount, 0) as expected,
        coalesce(abs(charged.amount - shares.amount) <= shares.tolerance, false) as agrees
    from charged
    full join {{ ref('int_pay_labour_shares') }} as shares
        on charged.subject = shares.production_order and charged.bucket = shares.month
            and charged.method = shares.method
),

-- Another method counts only if it explains every order of the month.
fitted as (
    select *, bool_and(agrees or recorded = expected) over (partition by bucket, method) as fits from compared
),

chosen as (
    select *, coalesce(min(method) filter (where fits) over (partition by bucket), 0) as used from fitted
),

gaps as materialized (
    select *, bucket as date, case when agrees then 0 else recorded - expected end as gap from chosen
    where method = used
),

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
where balance not in (0, (select coalesce(sum(gaps.expected - gaps.recorded), 0) from gaps))
