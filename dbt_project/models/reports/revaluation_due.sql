with balances as (
    select distinct account, holder, currency, concat_ws(' ', account, nullif(holder, ''), currency) as ref
    from {{ ref('int_foreign_lines') }}
),

-- Revaluing one day moves every later day's balance by as much.
steps as (
    select
        ref, date,
        lag(difference, 1, 0) over (partition by ref order by date) - difference as amount
    from {{ ref('fx_reval') }}
    where doubt is null and {{ is_unlocked('date') }}
)

select
    s.date, b.account, null::text as role, {{ in_base('s.amount') }} as amount,
    nullif(b.holder, '') as party, null::text as document, b.currency,
    null::text as counter_account, 'fx_difference' as counter_role
from steps as s
inner join balances as b on s.ref = b.ref
where s.amount <> 0
order by s.date, s.ref
