with {{ risk_inputs() }},

early as materialized (
    select distinct on (signature, date_trunc('month', date::timestamp))
        entry, date, signature, date_trunc('month', date::timestamp) - interval '1 month' as month_before
    from entries
    where date >= {{ review_start() }} and extract(day from date) <= {{ norm('reversal_days') }}
    order by signature asc, date_trunc('month', date::timestamp) asc, date asc, entry_no asc
),

-- Accruals and revaluations are meant to be reversed, and a recorded cancellation gives its reason.
reviewed as (
    select
        entry, date, amount, signature, debit_account, credit_account,
        row_number() over (
            partition by signature, date_trunc('month', date::timestamp) order by date desc, entry_no desc
        ) as from_last
    from entries
    where
        is_under_review and {{ norm('has_habits') }} and not is_estimate and not is_closing
        and (moves_profit or has_vat or credit_role = 'ar_control' or debit_role = 'ap_control')
        and not exists (
            select 1 from {{ current_rows('cancellations') }} as cancelled where cancelled.document = entries.document
        )
),

judged as materialized (
    select
        r.entry as ref, r.entry, r.date, r.amount, r.debit_account, r.credit_account,
        early.entry as reversal, early.date as reversed_on,
        case when early.entry is not null then 'reversed' end as cause
    from reviewed as r
    left join early
        on r.signature = -early.signature and date_trunc('month', r.date::timestamp) = early.month_before
            and r.from_last = 1
)

{{ largest_flagged('judged') }}
