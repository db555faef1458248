select
    entry as ref, entry, invoice, counterparty, booked_vat as recorded, vat as expected,
    coalesce(vat - booked_vat, 0) as amount, 'partly_claimed' as cause,
    (fault is not distinct from 'partly_claimed')::integer as difference
from {{ ref('int_portal_invoices') }}
where side = 'purchase' and is_booked and not is_void and {{ under_review('booked_on') }}
