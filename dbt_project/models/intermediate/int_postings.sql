{{ config(materialized='view') }}

select
    entry_no, line_no, entry, date, account, amount, currency, own_amount, party, document, memo,
    date < start.starts_on or entry_no = any(start.opening_entries) as is_opening
from {{ ref('stg_lines') }}
-- The limit tells the planner that there is one row.
cross join (select * from {{ ref('int_book_start') }} limit 1) as start  -- noqa: AM09
where date <= {{ period_end() }}
union all
select
    null as entry_no, null as line_no, null as entry, date, account, amount, currency, own_amount,
    party, null as document, null as memo, true as is_opening
from {{ ref('stg_openings') }}
where date <= {{ period_end() }} + 1
