select
    entry as ref, entry, invoice, counterparty, date, booked_on, coalesce(total, 0) as amount,
    case when has_vat then 'claimed_late' else 'no_vat' end as cause,
    (not is_in_its_month and (not has_vat or (side = 'purchase' and booked_on > date)))::integer as difference
from {{ ref('int_portal_invoices') }}
where is_booked and not is_void and ({{ under_review('date') }} or {{ under_review('booked_on') }})
