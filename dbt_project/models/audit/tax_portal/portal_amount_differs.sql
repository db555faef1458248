with compared as (
    select
        *,
        fault = 'total_differs' and booked_own_total is not null as in_own_currency,
        case fault when 'vat_differs' then booked_vat - vat else booked_total - total end as gap
    from {{ ref('int_portal_invoices') }}
    where is_booked and not is_void
)

select
    entry as ref, entry, entries, invoice, counterparty, date, fault as cause,
    case when in_own_currency then invoice_currency else {{ company('base_currency') }} end as currency,
    case when in_own_currency then booked_own_total when fault = 'vat_differs' then booked_vat else booked_total end
        as recorded,
    case when in_own_currency then own_total when fault = 'vat_differs' then vat else total end as expected,
    coalesce(gap, 0) as amount,
    (coalesce(fault, '') in ('total_differs', 'vat_differs', 'booked_twice'))::integer as difference
from compared
