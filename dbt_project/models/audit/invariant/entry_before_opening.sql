select entry as ref, entry, date, 1 as difference, 'too_early' as cause
from {{ ref('stg_entries') }}
where date < (select min(openings.date) from {{ ref('stg_openings') }} as openings)
