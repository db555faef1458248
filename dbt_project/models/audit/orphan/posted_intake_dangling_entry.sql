select
    d.ref, d.intake_id, d.amount, d.result_entry_id,
    (e.entry_no is null)::integer as difference,
    'dangling' as cause
from {{ staged_documents() }} as d
left join {{ source('ledger', 'journal_entries') }} as e
    on e.org = current_setting('tieout.org', true) and d.result_entry_id = e.entry_no
where d.status = 'posted' and d.result_entry_id is not null
