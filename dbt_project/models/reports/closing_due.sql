{% set last_year_end = '(' ~ fiscal_year_of(period_end()) ~ ' - 1)' %}

-- What an earlier year left open is closed in that year, while it can be.
with cut_off as materialized (
    select case when {{ is_unlocked(last_year_end) }} then {{ last_year_end }} end as day
),

lines as (
    select
        p.account, p.amount, coalesce(a.role = 'result_clearing', false) as is_clearing,
        case when p.date <= cut_off.day then cut_off.day else {{ period_end() }} end as date
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    cross join cut_off
    where a.type in ('income', 'expense') or a.role = 'result_clearing'
),

balances as materialized (
    select account, is_clearing, date, {{ in_base('sum(amount)') }} as amount
    from lines
    group by account, is_clearing, date
    having sum(amount) <> 0
),

moves as (
    select
        date, account, null as role, -amount as amount,
        case when {{ has_account_for('result_clearing') }} then 'result_clearing' else 'retained_earnings' end
            as counter_role
    from balances
    where not is_clearing
    union all
    select
        date, null as account, 'retained_earnings' as role, sum(amount) as amount,
        'result_clearing' as counter_role
    from balances
    where {{ has_account_for('result_clearing') }}
    group by date
    having sum(amount) <> 0
)

select
    date, account, role, amount, null::text as party, null::text as document, null::text as currency,
    null::text as counter_account, counter_role
from moves
order by date, account
