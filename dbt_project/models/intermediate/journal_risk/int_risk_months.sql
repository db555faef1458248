select
    account, date_trunc('month', date::timestamp)::date as month,
    sum(amount) as amount, sum(debit) as debit, sum(credit) as credit
from {{ ref('stg_daily_totals') }}
where date <= {{ period_end() }}
group by account, date_trunc('month', date::timestamp)
