select
    entry as ref, entry, invoice, counterparty, date, other_party, other_number, coalesce(total, 0) as amount,
    case when other_party is not null then 'other_party' else 'other_number' end as cause,
    (other_party is not null or other_number is not null)::integer as difference
from {{ ref('int_portal_invoices') }}
where is_booked and not is_void
