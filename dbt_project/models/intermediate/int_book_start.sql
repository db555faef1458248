with stated as materialized (
    select coalesce(
        (select value::date from {{ ref('stg_settings') }} where name = 'subledgers_from'),
        (select min(date) from {{ ref('stg_openings') }})
    ) as starts_on
),

-- With no openings table, balances come in as first-day entries against equity.
opening_entries as (
    select lines.entry_no, min(lines.date) as date
    from {{ ref('stg_lines') }} as lines
    inner join {{ ref('stg_accounts') }} as accounts on lines.account = accounts.code
    where
        (select stated.starts_on is null from stated)
        and lines.entry_no = any(array(
            select entries.entry_no from {{ ref('stg_entries') }} as entries
            where entries.date = (select min(others.date) from {{ ref('stg_entries') }} as others)
        ))
    group by lines.entry_no
    -- A book that starts in mid-year brings in its income and expense too. A closing entry has only those.
    having
        bool_or(accounts.type = 'equity')
        and (
            bool_or(accounts.type in ('asset', 'liability'))
            or bool_and(coalesce(accounts.type, '') not in ('income', 'expense'))
        )
)

select
    coalesce((select stated.starts_on from stated), '-infinity') as starts_on,
    coalesce(
        (select stated.starts_on from stated),
        min(case when extract(day from date + 1) = 1 then date + 1 else date end),
        '-infinity'
    ) as carried_before,
    coalesce(array_agg(entry_no), '{}') as opening_entries
from opening_entries
