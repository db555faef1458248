with balances as (
    select distinct on (rail)
        rail,
        case when date <= {{ period_end() }} then closing else opening end as balance
    from {{ ref('int_statement_runs') }}
    order by
        rail asc,
        case when date <= {{ period_end() }} then (date, run_no) end desc nulls last,
        date asc,
        run_no asc
),

stated as (
    select
        rails.channel, rails.account, rails.currency, rails.covered, rails.overdraft_limit,
        case when count(balances.balance) = count(*) then sum(balances.balance) end as statement_balance
    from {{ ref('int_bank_rails') }} as rails
    left join balances on rails.rail = balances.rail
    group by rails.channel, rails.account, rails.currency, rails.covered, rails.overdraft_limit
),

-- No opening balance is known, or the trial balance gave one only for the account above.
unopened as materialized (
    select rails.account from {{ ref('stg_rails') }} as rails
    where not (select known.is_known from {{ ref('int_openings_known') }} as known)
    union all
    select rails.account from {{ ref('stg_rails') }} as rails
    cross join {{ lineage('rails.account') }} as up
    where
        up.ancestor <> rails.account
        and up.ancestor in (select o.account from {{ ref('stg_openings') }} as o where o.is_stated)
        and rails.account not in (select s.account from {{ ref('stg_stated_balances') }} as s)
),

-- With no foreign amount of its own, an opening balance is taken from the statement.
openings as materialized (
    select * from {{ ref('int_bank_openings') }} where is_unvalued and balance is not null
),

in_transit_at_first as (
    select m.channel, sum(m.amount) as amount
    from {{ ref('int_bank_matches') }} as m
    inner join openings on m.channel = openings.channel
    where m.in_book and m.date < openings.date and m.bank_date >= openings.date and m.entry is not null
    group by m.channel
),

booked as (
    select
        p.channel,
        sum(p.amount) filter (where not taken.is_taken) as balance,
        sum(p.base_amount) as base_balance,
        sum(abs(p.base_amount)) filter (where not p.is_opening) as base_turnover,
        bool_or(p.amount is null and not taken.is_taken) as lacks_foreign_amounts,
        bool_or(p.amount is null and p.is_opening and not taken.is_taken) as lacks_foreign_opening,
        bool_or(p.amount is null and not p.is_opening and not taken.is_taken) as lacks_foreign_lines,
        bool_or(p.is_implied and p.date >= {{ period_start() }}) as has_implied_amounts,
        sum(abs(p.base_amount)) filter (where p.amount <> 0) / nullif(sum(abs(p.amount)), 0) as rate
    from {{ ref('int_bank_postings') }} as p
    left join openings on p.channel = openings.channel
    cross join lateral (
        select openings.channel is not null and (p.is_opening or p.date < openings.date) as is_taken
    ) as taken
    where p.date <= {{ period_end() }}
    group by p.channel
),

quoted as (
    select distinct on (currency) currency, rate from {{ ref('stg_exchange_rates') }}
    order by currency asc, date desc, rate asc
)

select
    stated.*,
    coalesce(booked.balance, 0) + coalesce(openings.balance, 0) + coalesce(in_transit_at_first.amount, 0)
        as book_balance,
    booked.base_balance, coalesce(booked.base_turnover, 0) as base_turnover,
    coalesce(booked.rate, quoted.rate, openings.carried / nullif(openings.balance, 0)) as rate,
    openings.channel is not null as opens_as_stated,
    coalesce(booked.rate, quoted.rate) is not null as has_own_rate,
    booked.has_implied_amounts is true as has_implied_amounts,
    booked.lacks_foreign_amounts is true as lacks_foreign_amounts,
    booked.lacks_foreign_opening is true as lacks_foreign_opening,
    stated.account in (select unopened.account from unopened) as lacks_opening,
    case
        when isempty(stated.covered) then 'no_statement'
        when booked.lacks_foreign_lines and booked.rate is null then 'no_foreign_amounts'
        when not stated.covered @> {{ period_end() }} then 'statement_stops_short'
    end as doubt
from stated
left join booked on stated.channel = booked.channel
left join openings on stated.channel = openings.channel
left join in_transit_at_first on stated.channel = in_transit_at_first.channel
left join quoted on stated.currency = quoted.currency and stated.currency <> {{ company('base_currency') }}
-- An account that was never used needs no statement.
where booked.channel is not null or lower(stated.covered) <= {{ period_end() }}
