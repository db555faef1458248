with postings as materialized (
    select account, date, entry, amount from {{ postings_on('cash') }} as postings
),

opened as (
    select distinct account from postings where entry is null
),

-- Where the trial balance stops at 111, its opening balance is 1111's and 1112's together.
pools as ({{ nearest_among('(select distinct account from postings)', 'opened') }}),

pooled as (
    select postings.date, postings.entry, postings.amount,
        case
            when pools.ancestor in (select posted.account from postings as posted where posted.entry is not null)
                then postings.account
            else coalesce(pools.ancestor, postings.account)
        end as account
    from postings
    left join pools on postings.account = pools.account
),

days as (
    select
        account, date,
        (array_agg(entry order by amount, entry))[1] as largest_payment,
        sum(sum(amount)) over (partition by account order by date) as balance,
        lead(date) over (partition by account order by date) as next_date
    from pooled
    group by account, date
)

select
    coalesce(days.largest_payment, days.account) as ref,
    days.largest_payment as entry,
    days.account, days.date,
    days.balance as recorded,
    0 as expected,
    case when openings.is_known then least(days.balance, 0) else 0 end as difference,
    'below_zero' as cause,
    case when days.balance < 0 and not openings.is_known then 'no_openings' end as doubt
from days
cross join {{ ref('int_openings_known') }} as openings
-- The period's days, and the balance that it opens with. With no period, every day.
where {{ period() }} is null or coalesce(days.next_date > {{ period_start() }}, true)
