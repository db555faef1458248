with postings as materialized (
    select * from {{ ref('int_foreign_months') }}
    where account not in (select base.account from {{ ref('int_base_money_accounts') }} as base)
),

-- A revaluation may be posted in the base currency alone. It is then in the balance's one currency.
held as (
    select account, coalesce(party, '') as party, min(currency) as currency from postings
    where currency is not null
    group by grouping sets ((account, party), (account))
    having min(currency) = max(currency) and (grouping(party) = 1 or party is not null)
),

-- A trial balance gives no foreign amounts, but a bank account's statement does.
stated as (
    select distinct rails.account, openings.carried, openings.balance
    from {{ ref('int_bank_openings') }} as openings
    inner join {{ ref('int_bank_rails') }} as rails on openings.channel = rails.channel
    inner join held on rails.account = held.account and rails.currency = held.currency
    where openings.is_unvalued
),

lines as materialized (
    select
        p.entry_no, p.line_no, p.entry, p.account, p.role, p.party, p.amount, p.is_opening, p.date, p.document,
        p.is_plain,
        coalesce(p.currency, p.rail_currency, held.currency) as currency,
        coalesce(stated.balance, p.own_amount) as own_amount,
        case when p.is_plain or coalesce(stated.balance, p.own_amount) <> 0 then p.lines else 0 end as items,
        p.currency is null as is_in_base
    from postings as p
    left join stated
        on p.account = stated.account and p.is_opening and p.entry_no is null
            and p.amount = stated.carried
    left join held on p.account = held.account and coalesce(p.party, '') = held.party and p.revalues
    where coalesce(p.currency, p.rail_currency, held.currency) is not null
),

-- Foreign documents that were open at the start, where the opening balance gives no currency.
opened_in_base as (
    select case side when 'payable' then 'ap_control' else 'ar_control' end as role, currency
    from {{ ref('int_documents') }}
    where currency <> {{ company('base_currency') }} and date < {{ first_day_of_book() }}
    except
    select role, currency from lines where is_opening
)

select
    l.entry_no, l.line_no, l.entry, l.date, l.account, l.role, l.party, l.document, l.currency,
    l.amount, l.own_amount, l.is_opening, l.is_plain, l.items,
    -- A balance is followed per party only where every line of it, revaluations too, names one.
    case
        when l.role in ('ar_control', 'ap_control', 'intercompany') and bool_and(l.party is not null) over balance
            then l.party
        else ''
    end as holder,
    not l.is_opening and bool_and(l.items = 0) over (partition by l.entry_no) as is_revaluation,
    o.role is not null
    or bool_and(l.items = 0) over balance
    or bool_or(l.items = 0 and (l.is_opening or (l.is_in_base and l.document is not null))) over balance
        as lacks_foreign_amounts
from lines as l
left join opened_in_base as o on l.role = o.role and l.currency = o.currency
window balance as (partition by l.account, l.currency)
