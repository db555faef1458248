select
    reference as ref, reference as entry, period, after, amount, source_file, source_row,
    1 as difference,
    change as cause
from {{ open_drift() }} as drift
where source_table = 'journal' and change = 'added'
