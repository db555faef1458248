select
    coalesce(entry, printed_number) as ref, entry, invoice, counterparty, date, status as cause,
    coalesce(booked_total, 0) as amount, booked_vat as vat,
    (is_standing and booked_on <= {{ period_end() }})::integer as difference
from {{ ref('int_portal_invoices') }}
where is_void
