with ties as materialized (
    select * from {{ ref('int_report_ties') }}
),

stock as materialized (
    select report || ' ' || coalesce(part, '') as tie, sum(opening) as opening, sum(closing) as closing
    from {{ reported('stock_balances') }} as balances
    group by report, coalesce(part, '')
),

held as materialized (
    select
        stock.tie, a.code, a.role = 'inventory' as is_stock, stock.opening as stated_opening, stock.closing as stated,
        coalesce(sum(p.amount) filter (where p.is_opening or p.date < ties.first_day), 0) as opening,
        sum(p.amount) as closing
    from stock
    inner join ties on stock.tie = ties.tie
    cross join {{ ref('stg_accounts') }} as a
    inner join {{ ref('int_daily_postings') }} as p on a.code = p.account
    where a.role = 'inventory' or a.statutory_code ~ '^15[178]'
    group by stock.tie, a.code, a.role, stock.opening, stock.closing
),

-- Goods in transit or on consignment are in a stock report only if the company gives them a warehouse.
stored_elsewhere as (
    select tie, code from (
        select
            *,
            stated - sum(closing) filter (where is_stock) over (partition by tie) as closing_gap,
            stated_opening - sum(opening) filter (where is_stock) over (partition by tie) as opening_gap
        from held
    ) as gaps
    where
        is_stock is not true
        and abs(closing_gap - closing) + coalesce(abs(opening_gap - opening), 0)
        < abs(closing_gap) + coalesce(abs(opening_gap), 0)
        and (closing_gap = closing or opening_gap = opening)
),

accounts as materialized (
    select ties.tie, ties.first_day, ties.has_lines, a.code, ties.report ~ '^(receivables|payables)' as has_holders
    from ties
    cross join {{ ref('stg_accounts') }} as a
    where case
        when ties.report like 'stock%'
            then a.role = 'inventory' or (ties.tie, a.code) in (select e.tie, e.code from stored_elsewhere as e)
        when ties.account is not null then starts_with(a.code, ties.account)
        else a.role = ties.role
    end
),

namesakes as (
    select party, min(namesake) as namesake from {{ ref('int_report_parties') }} group by party
),

-- Of the time before a report, only the totals matter.
held_before as materialized (
    select p.account, a.first_day, p.party, sum(p.amount) as amount
    from {{ ref('int_postings') }} as p
    inner join (select distinct code, first_day from accounts where has_holders) as a
        on p.account = a.code and p.date < a.first_day
    where p.account = any(array(select accounts.code from accounts where accounts.has_holders))
    group by p.party, p.account, a.first_day
),

lines as (
    select accounts.*, p.entry_no, p.entry, p.date, p.party, p.amount, p.is_opening as is_earlier
    from {{ ref('int_postings') }} as p
    inner join accounts on p.account = accounts.code and p.date >= accounts.first_day
    where p.date >= (select min(ties.first_day) from ties)
    union all
    select accounts.*, null as entry_no, null as entry, null as date, p.party, p.amount, true as is_earlier
    from held_before as p
    inner join accounts on p.account = accounts.code and p.first_day = accounts.first_day and accounts.has_holders
    union all
    select accounts.*, null as entry_no, null as entry, null as date, null as party, p.amount, true as is_earlier
    from {{ ref('int_daily_postings') }} as p
    inner join accounts on p.account = accounts.code and p.date < accounts.first_day and not accounts.has_holders
),

postings as (
    select
        l.tie, l.entry_no, l.entry, l.date, l.code as account, l.amount, l.has_holders, l.is_earlier,
        case when l.has_lines then coalesce(namesakes.namesake, l.party) else l.party end as party
    from lines as l
    left join namesakes on l.party = namesakes.party
)

select
    tie, entry_no, entry, date, account, amount, is_earlier,
    -- A journal that names no party is tied in total.
    case
        when has_holders and coalesce(bool_or(party is not null) filter (where not is_earlier) over per_tie, true)
            then coalesce(party, 'no party')
        else 'all parties'
    end as holder
from postings
window per_tie as (partition by tie)
