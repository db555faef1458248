select
    account, date, amount, false as is_listed,
    date < start.starts_on or (first_entry_no = any(start.opening_entries)) is true as is_opening
from {{ ref('stg_daily_totals') }}
inner join {{ ref('int_book_start') }} as start on true
where date <= {{ period_end() }}
union all
select account, date, amount, true as is_listed, true as is_opening
from {{ ref('stg_openings') }}
where date <= {{ period_end() }} + 1
