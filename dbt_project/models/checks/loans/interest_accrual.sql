with lines as materialized (
    select * from {{ ref('int_interest_lines') }}
),

-- Facilities whose lines cannot be told apart are tied together: per lender, or else all at once.
pooled as materialized (
    select
        i.*,
        case
            when exists (select 1 from lines as l where l.candidates > 1 and l.party is null and l.facility is null)
                then 'all facilities'
            when i.party in (select lines.party from lines where lines.facility is null) then i.party
            else i.facility
        end as pool
    from {{ ref('int_loan_interest') }} as i
),

sides as (
    select
        pool, currency, rate, 0 as recorded, due - paid as expected, opening, rounding, lacks_rate,
        due <> 0 or paid <> 0 or lacks_rate as is_used, false as lacks_currency, null::boolean as is_opening
    from pooled
    union all
    select
        coalesce(p.pool, lender.pool, l.party, (select min(pooled.pool) from pooled), l.account) as pool,
        coalesce(p.currency, l.currency) as currency,
        p.rate, l.amount, 0 as expected, 0 as opening, 0 as rounding, false as lacks_rate, true as is_used,
        l.lacks_currency, l.is_opening
    from lines as l
    left join pooled as p on l.facility = p.facility
    left join (select party, min(pool) as pool from pooled group by party) as lender on l.party = lender.party
),

payments as materialized (
    select payments.*, pooled.pool, pooled.currency, pooled.rate
    from {{ ref('int_interest_payments') }} as payments
    inner join pooled on payments.facility = pooled.facility
),

balances as (
    select
        s.pool, s.currency, max(s.rate) as rate, sum(s.rounding) as rounding,
        sum(s.recorded) as recorded,
        sum(s.expected) as expected,
        sum(s.recorded - s.expected) - coalesce((
            select sum(p.gap) from payments as p where p.is_misposted and p.pool = s.pool and p.currency = s.currency
        ), 0) as gap,
        -- What an accruals account may hold for it on lines that name nobody.
        case
            when count(s.is_opening) = 0 then sum(s.expected)
            when not bool_or(s.is_opening) then sum(s.opening)
        end as unnamed,
        case
            when bool_or(s.lacks_rate) then 'no_rate'
            when bool_or(s.lacks_currency) then 'no_foreign_amount'
        end as doubt
    from sides as s
    group by s.pool, s.currency
    having bool_or(s.is_used)
),

judged as (
    select
        b.*,
        coalesce(b.doubt, case
            when b.unnamed > b.rounding and abs(b.gap + b.unnamed) <= b.rounding and exists (
                select 1 from {{ postings_on('accruals') }} as p
                where p.party is null and p.amount < 0 and not {{ is_kept('role:interest_payable') }}
            ) then 'not_told_apart'
        end) as reason,
        (
            select max(p.document) from payments as p
            where p.pool = b.pool and not p.is_misposted and p.gap <> 0 and abs(p.gap - b.gap) <= b.rounding
        ) as payment
    from balances as b
)

select
    coalesce(payment, pool) as ref, null as entry, pool as facility, currency, rate, recorded, expected,
    case when reason is not null or abs(gap) <= rounding then 0 else gap end as difference,
    case when payment is null then 'accrual_differs' else 'one_sided_payment' end as cause,
    reason as doubt
from judged
union all
select document, entry, facility, currency, rate, debited, paid, gap, 'payment_differs' as cause, null as doubt
from payments
where is_misposted
