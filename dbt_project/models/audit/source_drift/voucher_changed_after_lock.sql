select
    reference as ref, reference as entry, period, before, after, amount, source_file, source_row,
    1 as difference,
    case
        when to_char(book_date, 'YYYY-MM') <> to_char(source_date, 'YYYY-MM') then 'moved'
        else change
    end as cause
from {{ open_drift() }} as drift
where source_table = 'journal' and change in ('changed', 'renumbered')
