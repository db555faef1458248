with norms as materialized (select * from {{ ref('int_risk_norms') }}),

large as not materialized (
    select * from {{ ref('int_risk_amounts') }}
    where {{ norm('has_habits') }} and amount >= {{ norm('large_amount') }} and is_rarely_round
),

-- Only the size that the threshold falls in has to be counted voucher by voucher.
sizes as materialized (select * from {{ ref('int_risk_sizes') }} where largest >= {{ norm('large_amount') }}),

habit as materialized (
    select sum(round_ones) * 4 >= sum(rarely_round) as is_usual
    from (
        select round_ones, rarely_round from sizes where size > (select min(least_size.size) from sizes as least_size)
        union all
        select count(*) filter (where is_round) as round_ones, count(*) as rarely_round from large
        where amount <= (select max(s.largest) from sizes as s where s.size = (select min(t.size) from sizes as t))
    ) as counted
),

reviewed as materialized (select * from large where {{ under_review('date') }}),

repeated as (
    select amount, debit_account, credit_account, count(*) as times from large
    where amount = any(array(select distinct reviewed.amount from reviewed where reviewed.is_round))
    group by amount, debit_account, credit_account
),

judged as materialized (
    select
        entry as ref, entry, date, amount, debit_account, credit_account,
        case when is_round and times = 1 and not (select habit.is_usual from habit) then 'round' end as cause
    from reviewed
    left join repeated using (amount, debit_account, credit_account)
)

{{ largest_flagged('judged') }}
