select ref, intake_id, amount, (result_entry_id is null)::integer as difference, 'no_entry' as cause
from {{ staged_documents() }} as documents
where status = 'posted'
