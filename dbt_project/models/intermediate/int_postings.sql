{{ config(materialized='view') }}

select
    entry_no, line_no, entry, date, account, amount, currency, own_amount, party, document, memo,
    date < (select start.starts_on from {{ ref('int_book_start') }} as start)
    or entry_no = any((select start.opening_entries from {{ ref('int_book_start') }} as start)::bigint[]) as is_opening
from {{ ref('stg_lines') }}
where date <= {{ period_end() }}
union all
select
    null as entry_no, null as line_no, null as entry, date, account, amount, currency, own_amount,
    party, null as document, null as memo, true as is_opening
from {{ ref('stg_openings') }}
where date <= {{ period_end() }} + 1
