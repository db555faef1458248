select
    reference as ref,
    reference as entry,
    debits,
    credits,
    debits - credits as amount,
    (debits <> credits)::integer as difference,
    'unbalanced' as cause
from {{ ref('int_stored_entries') }}
where lines > 0
