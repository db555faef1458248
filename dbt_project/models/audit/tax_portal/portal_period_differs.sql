select
    entry as ref, entry, invoice, counterparty, date, booked_on, coalesce(vat, 0) as amount, side as cause,
    (not {{ same_month('booked_on', 'date') }} and (side = 'sale' or booked_on < date))::integer as difference
from {{ ref('int_portal_invoices') }}
where is_booked and has_vat and not is_void and ({{ under_review('date') }} or {{ under_review('booked_on') }})
