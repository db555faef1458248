with bookings as (
    select
        *,
        -- Each invoice that shares a voucher may be rounded on its own.
        vat - shared_vat > cardinality(shared_ids) * 0.1 ^ {{ company('minor_units') }} as has_vat_left
    from {{ ref('int_portal_matches') }}
    where needs_invoice and is_covered and reversed_on is null and date <= {{ period_end() }}
),

-- The VAT list dates an invoice that is claimed late, and the portal's list may not reach back to it.
claimed_late as (
    select listed.number, listed.document from {{ ref('int_listed_bills') }} as listed
    where not (select lists.covered from {{ ref('stg_portal_lists') }} as lists where lists.side = 'purchase')
        @> listed.invoice_date
)

select
    entry as ref, entry, date, coalesce(party, 'no party') as party, total as recorded, vat,
    coalesce(vat - shared_vat, total, 0) as amount,
    concat(
        coalesce('invoice ' || coalesce(serial || ' ', '') || number, 'an invoice'),
        case when is_record then ' (' || document || ')' end
    ) as invoice,
    case when shared_ids is null then side else 'vat_left_over' end as cause,
    (invoice_id is null and (shared_ids is null or has_vat_left is true))::integer as difference
from bookings
where side = 'sale' or (
        number in (select late.number from claimed_late as late)
        or entry in (select late.document from claimed_late as late)
    ) is not true
