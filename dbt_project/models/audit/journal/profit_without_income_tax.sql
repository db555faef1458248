with {{ journal_norms() }},

-- The journal may hold only the year's last months, whose profit is taxed in the last of them.
booked as (
    select -sum(amount) as profit, bool_or(is_taxed) as is_taxed from (
        select p.amount, false as is_taxed
        from {{ ref('int_daily_postings') }} as p
        inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
        where
            a.type in ('income', 'expense') and a.class <> 'income_tax'
            and not p.is_opening and p.date >= {{ norm('year_start') }}
        union all
        select
            case when is_closing then income_tax - income - expense else 0 end as amount,
            income_tax <> 0 and not is_closing as is_taxed
        from {{ ref('int_recent_vouchers') }}
        where date >= {{ norm('year_start') }}
    ) as results
    where {{ norm('ends_year') }}
),

balances as (
    select
        min(code) filter (where class = 'income_tax') as account,
        bool_or(class in ('income_tax', 'income_tax_payable') and is_disputed) as is_disputed,
        coalesce(sum(brought_forward) filter (where class = 'income_tax'), 0) <> 0 as was_taxed,
        -- Earlier losses are set against the profit first.
        greatest(sum(brought_forward) filter (where class = 'earlier_profit'), 0)
        + greatest(sum(brought_forward) filter (where class in ('current_profit', 'retained_earnings')), 0)
        + greatest(sum(brought_forward) filter (where type in ('income', 'expense')), 0) as lost_before,
        greatest(sum(year_opening) filter (where role = 'retained_earnings' or type in ('income', 'expense')), 0)
            as lost_in_earlier_years
    from {{ ref('int_account_balances') }}
)

select
    coalesce(balances.account, tax.prefix) as ref, booked.profit as amount, {{ period_end() }} as date,
    'untaxed' as cause,
    (
        booked.profit - greatest(balances.lost_before, balances.lost_in_earlier_years) > {{ norm('rounding') }}
        and not (booked.is_taxed or balances.was_taxed or balances.is_disputed)
    )::integer as difference
from booked
cross join balances
inner join {{ ref('journal_classes') }} as tax on tax.class = 'income_tax'
-- Without a chart, nothing says which account holds the tax.
where booked.profit is not null and exists (select 1 from {{ ref('stg_chart') }})
