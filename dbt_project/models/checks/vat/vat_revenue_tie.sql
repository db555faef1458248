with lines as materialized (
    select entry_no, entry, date, document, -amount as amount, is_opening
    from {{ ref('int_postings') }}
    where {{ has_role('sales sales_deductions other_income') }} and {{ in_period('date') }}
),

-- Closing entries empty the income accounts, and touch nothing that is owned or owed.
closing as (
    select l.entry_no
    from {{ ref('stg_lines') }} as l
    inner join {{ ref('stg_accounts') }} as a on l.account = a.code
    where {{ in_period('l.date') }}
    group by l.entry_no
    having
        bool_or(a.role in ('result_clearing', 'retained_earnings'))
        or (
            bool_or(a.role in ('sales', 'other_income') and l.amount > 0)
            and bool_and(a.role is not distinct from 'clearing' or a.type not in ('asset', 'liability'))
        )
),

listed as materialized (
    select * from {{ current_rows('revenue_items') }} as items where {{ in_period('date') }}
),

ledger as (
    select
        lines.entry_no, lines.entry, lines.date, null as party, lines.amount, lines.is_opening,
        case
            when lines.entry in (select listed.document from listed) then lines.entry else lines.document
        end as document
    from lines
    where lines.entry_no not in (select closing.entry_no from closing)
),

expected as (
    select
        document, moved_on as date, direction * net * rate as amount,
        case
            when currency = {{ company('base_currency') }} then 0 else 0.1 ^ {{ company('minor_units') }}
        end as rounding
    from {{ moves(ref('int_recent_trade')) }} as trade_rows
    where side = 'receivable' and kind is distinct from 'gift' and {{ in_period('moved_on') }}
    union all
    select document, date, amount, 0 as rounding from listed
),

records as materialized (
    select
        document, null as party, date, amount,
        amount - rounding as lowest,
        amount + rounding as highest,
        false as is_optional
    from expected
),

{{ tie('ledger', 'records', account='sales sales_deductions other_income', sign=-1, openings=false) }}

select * from tied
