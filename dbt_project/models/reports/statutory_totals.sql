with lines as materialized (
    select p.entry_no, p.entry, p.date, p.account, p.amount, p.is_opening, coalesce(a.part, 'untyped') as part
    from {{ ref('int_postings') }} as p
    left join {{ ref('int_statement_accounts') }} as a on p.account = a.account
),

balances as (
    select account, part, sum(amount) as amount from lines group by account, part having sum(amount) <> 0
),

-- A book that starts in mid-year brings in the year's income and expense so far.
vouchers as (
    select
        entry,
        coalesce(sum(amount) filter (where part = 'result'), 0) as result,
        coalesce(sum(amount) filter (where part in ('clearing', 'retained')), 0) as carried,
        coalesce(sum(amount) filter (where part not in ('result', 'clearing', 'retained')), 0) as net_assets,
        bool_or(part = 'result') as has_result,
        bool_or(part in ('clearing', 'retained')) as carries
    from lines
    where
        date >= (select{{ fiscal_year_of(period_end()) }}) + is_opening::integer
        and (part = 'result' or not is_opening)
    group by entry_no, entry
    -- Any other movement of retained earnings is a distribution, not profit.
    having bool_or(part in ('result', 'clearing'))
),

-- Closing a result earns nothing. A cost put straight on the clearing account reaches equity only.
profits as (
    select
        entry,
        -result - carried as in_equity,
        case when not has_result then 0 when carries then net_assets else -result end as in_statement
    from vouchers
),

sheet as (
    select
        {{ in_base("coalesce(sum(amount) filter (where part = 'asset'), 0)") }} as assets,
        {{ in_base("coalesce(-sum(amount) filter (where part = 'liability'), 0)") }} as liabilities,
        {{ in_base("coalesce(-sum(amount) filter (where part not in ('asset', 'liability', 'untyped')), 0)") }}
            as equity,
        string_agg(account, ', ' order by account) filter (where part = 'untyped') as untyped
    from balances
),

profit as (
    select
        {{ in_base('coalesce(sum(in_equity), 0)') }} as balance_sheet_profit,
        {{ in_base('coalesce(sum(in_statement), 0)') }} as income_statement_profit,
        string_agg(entry, ', ' order by entry) filter (where in_equity <> in_statement) as suspects
    from profits
)

select
    sheet.*, profit.*,
    sheet.assets - sheet.liabilities - sheet.equity as imbalance,
    profit.balance_sheet_profit - profit.income_statement_profit as profit_gap,
    (select is_known from {{ ref('int_openings_known') }}) as has_openings
from sheet cross join profit
