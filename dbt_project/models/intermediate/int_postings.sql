select
    entry_no, line_no, entry, date, account, amount, currency, own_amount, party, document, memo,
    date < start.starts_on or entry_no = any(start.opening_entries) as is_opening
from {{ ref('stg_lines') }}
inner join {{ ref('int_book_start') }} as start on true
where date <= {{ period_end() }}
union all
select
    null as entry_no, null as line_no, null as entry, date, account, amount, currency, own_amount,
    party, null as document, null as memo, true as is_opening
from {{ ref('stg_openings') }}
where date <= {{ period_end() }} + 1
