with {{ journal_norms() }},

accounts as materialized (
    select code, year_opening, is_disputed from {{ ref('int_account_balances') }}
    where class = 'current_profit' and {{ norm('has_ended and knows_openings') }}
),

-- A transfer, a dividend or a correction takes from last year's result. This year's closing does not.
taken as (
    select coalesce(sum(p.amount), 0) as amount
    from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('int_recent_vouchers') }} as v on p.entry_no = v.entry_no
    where
        p.account in (select accounts.code from accounts) and v.date >= {{ norm('year_start') }}
        and v.clearing = 0 and not v.is_closing
),

judged as (
    select
        min(code) as account, sum(year_opening) as opened,
        sum(year_opening) + (select amount from taken) as left_over
    from accounts
    having sum(year_opening) <> 0 and not bool_or(is_disputed)
)

select
    account as ref, account, abs(left_over) as amount, {{ norm('year_start') }} as date, 'not_moved' as cause,
    (sign(opened) * left_over > {{ norm('rounding') }})::integer as difference
from judged
