select coalesce(
    nullif(carried_before, '-infinity'),
    (select date_trunc('month', min(entries.date)::timestamp)::date from {{ ref('stg_entries') }} as entries),
    {{ period_start() }}
) as starts_on
from {{ ref('int_book_start') }}
