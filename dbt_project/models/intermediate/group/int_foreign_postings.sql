{% set monetary = "'bank', 'cash', 'ar_control', 'ap_control', 'loans', 'interest_payable', 'accruals',
    'intercompany', 'deposits_paid', 'deposits_received', 'dividends_payable'" %}

with foreign_rails as (
    select account, min(currency) as currency from {{ ref('stg_rails') }}
    group by account
    having min(currency) = max(currency) and min(currency) <> {{ company('base_currency') }}
),

accounts as materialized (
    select a.code, a.role, foreign_rails.currency from {{ ref('stg_accounts') }} as a
    left join foreign_rails on a.code = foreign_rails.account
    where a.role in ({{ monetary }}) or {{ is_of_class('a', 'debt') }}
),

-- Everything on a foreign bank account is part of what that money is carried at.
lines as (
    select
        p.entry_no, p.line_no, p.entry, p.date, p.account, a.role, p.party, p.amount, p.is_opening,
        case when r.entry_no is null then p.document end as document,
        nullif(p.currency, {{ company('base_currency') }}) as currency,
        a.currency as rail_currency,
        case when p.currency = {{ company('base_currency') }} then 0 else p.own_amount end as own_amount,
        r.entry_no is not null as revalues,
        {{ last_day_of_month('p.date') }} as month_end,
        bool_and((p.currency <> {{ company('base_currency') }} and p.own_amount <> 0 and not p.is_opening) is true)
            over (partition by p.entry_no) as is_plain
    from {{ ref('int_occasional_postings') }} as p
    inner join accounts as a on p.account = a.code
    left join {{ ref('int_revaluations') }} as r on p.entry_no = r.entry_no
    where
        {{ is_open('p.date') }}
        and (p.currency <> {{ company('base_currency') }} or a.currency is not null or r.entry_no is not null)
)

select
    *,
    coalesce(sum(amount) filter (where is_plain) over earlier, 0) as amount_before,
    coalesce(sum(own_amount) filter (where is_plain) over earlier, 0) as own_amount_before
from lines
window earlier as (
    partition by account, currency, party, month_end order by is_opening desc, date asc, entry_no asc, line_no asc
    rows between unbounded preceding and 1 preceding
)
