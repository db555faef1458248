with days as materialized (
    select account, date, sum(amount) as total from {{ ref('stg_support') }} group by account, date
),

moves as (
    select account, case when is_opening then '-infinity' else date end as date, sum(amount) as amount
    from {{ ref('int_daily_postings') }}
    where account in (select days.account from days)
    group by account, case when is_opening then '-infinity' else date end
),

compared as (
    select days.account, days.date, days.total, coalesce(sum(moves.amount), 0) as balance
    from days
    left join moves on days.account = moves.account and days.date >= moves.date
    group by days.account, days.date, days.total
),

based as materialized (
    select
        *,
        max(date) filter (where total = balance and date = {{ last_day_of_month('date') }}) over (
            partition by account order by date rows between unbounded preceding and 1 preceding
        ) as previous
    from compared
),

-- Some people date each item by itself. Those since the last month end that agreed are then one schedule.
latest as (
    select distinct on (account)
        *, sum(total) over (partition by account, previous) as pooled,
        min(date) over (partition by account, previous) as first_day
    from based
    order by account asc, date desc
),

chosen as (
    select
        *,
        total <> balance and (pooled = balance or date <> {{ last_day_of_month('date') }}) as is_pooled
    from latest
)

select
    account, date, previous, balance,
    case when is_pooled then first_day else date end as from_date,
    case when is_pooled then pooled else total end as total,
    balance in (total, pooled) as is_whole
from chosen
