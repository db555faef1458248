with rails as materialized (
    select
        account, bool_or(currency <> {{ company('base_currency') }}) as is_foreign,
        bool_or(rail in (select distinct lines.rail from {{ ref('stg_bank_lines') }} as lines)) as has_statement
    from {{ ref('stg_rails') }}
    group by account
),

postings as (
    select account, lines, base_lines from {{ ref('stg_daily_totals') }} where date <= {{ period_end() }}
    union all
    select account, 1 as lines, (currency = {{ company('base_currency') }})::integer as base_lines
    from {{ ref('stg_openings') }}
    where date <= {{ period_end() }} + 1
),

used as materialized (
    select
        p.account, rails.is_foreign is true as has_foreign_rail, rails.has_statement is true as has_statement,
        rails.is_foreign is true or a.class = 'foreign_money' as is_foreign,
        2 * sum(p.base_lines) > sum(p.lines) as is_mostly_base
    from postings as p
    inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
    left join rails on p.account = rails.account
    where {{ has_role('bank cash', 'p.account') }}
    group by p.account, a.class, rails.is_foreign, rails.has_statement
)

select account from used
where
    (has_statement and not has_foreign_rail)
    or (not is_foreign and is_mostly_base and exists (select 1 from used as others where others.is_foreign))
