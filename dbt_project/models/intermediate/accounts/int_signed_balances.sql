with latest as materialized (
    select distinct on (account) account, date, balance, grade from {{ ref('stg_signatures') }}
    where date < {{ period_start() }}
    order by account asc, date desc, record_no desc
)

select
    latest.account, latest.date, latest.balance,
    latest.grade not in ('breaks', 'unsupported') as was_supported,
    coalesce(sum(p.amount), 0) = latest.balance as still_stands
from latest
left join {{ ref('int_daily_postings') }} as p on latest.account = p.account and (p.is_opening or latest.date >= p.date)
group by latest.account, latest.date, latest.balance, latest.grade
