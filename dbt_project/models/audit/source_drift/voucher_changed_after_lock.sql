select
    reference as ref, reference as entry, period, before, after, amount, source_file, source_row,
    1 as difference,
    case
        when to_char(book_date, 'YYYY-MM') <> to_char(source_date, 'YYYY-MM') then 'moved'
        else change
    end as cause
from {{ open_drift() }} as drift
where
    source_table = 'journal' and change in ('changed', 'renumbered')
    and drift_id not in (select drift_id from {{ ref('int_drift_explained') }})
union all
-- Each import since a lock was compared with it.
select
    'import ' || import_no as ref, null as entry, null as period, null as before, null as after, 0 as amount,
    null as source_file, null as source_row, 0 as difference, null as cause
from {{ source('intake', 'imports') }}
where {{ in_scope() }} and event_no >= {{ locked_at(period_end()) }}
