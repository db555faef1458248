select
    entry as ref, entry, date, coalesce(party, 'no party') as party, coalesce(total, 0) as amount,
    'no_invoice' as cause, (invoice_id is null and shared_ids is null)::integer as difference
from {{ ref('int_portal_matches') }}
where is_revenue and not needs_invoice and is_covered and reversed_on is null and {{ under_review('date') }}
