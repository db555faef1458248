with norms as materialized (select * from {{ ref('int_risk_norms') }}),

large as not materialized (
    select * from {{ ref('int_risk_amounts') }}
    where {{ norm('has_habits') }} and amount >= {{ norm('large_amount') }} and is_rarely_round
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
        case
            when is_round and times = 1 and not (select habit.is_usual from {{ ref('int_round_habit') }} as habit)
                then 'round'
        end as cause
    from reviewed
    left join repeated using (amount, debit_account, credit_account)
)

{{ largest_flagged('judged') }}
