with bookings as materialized (
    select
        m.*, b.entry_no, b.written_number, b.cites_invoice,
        count(*) over (partition by m.side, b.entry_no, m.document) = 1
        and m.reversed_on is null and m.shared_ids is null and m.date < {{ period_start() }} as may_settle,
        count(*) over (partition by m.invoice_id) = 1 as has_it_alone
    from {{ ref('int_portal_matches') }} as m
    inner join {{ ref('int_portal_bookings') }} as b on m.booking_id = b.booking_id
),

judged as materialized (
    select
        b.*, i.number as issued_number, i.date as issued_on, i.who as issued_by, i.name_key as issued_name,
        case
            when b.may_settle is not true then null
            when b.invoice_id is null and b.written_number is null and not (b.needs_invoice or b.is_revenue)
                then 'no_invoice'
            when (
                b.has_it_alone and b.sign = 1 and b.total > 0 and (b.total, b.vat) = (i.total, i.vat)
                and i.is_listed_once and not (i.is_void or i.is_foreign) and i.status is distinct from 'adjustment'
                and {{ same_month('b.date', 'i.date') }} and not {{ parties_differ('b.named', 'i.who') }}
            ) is not true then null
            when b.number = i.number then 'by_number'
            when b.number is null and i.number is not null then 'by_amount'
        end as found
    from bookings as b
    left join {{ ref('stg_portal_invoices') }} as i on b.invoice_id = i.invoice_id
),

-- The pairing learns who a party is from its invoices, so the last of each stays.
ranked as materialized (
    select
        *,
        case when row_number() over (
            partition by side, party, issued_by, issued_name, on_control, found order by booking_id desc
        ) > 1 then found end as agreement
    from judged
)

select
    agreement, side, invoice_id, issued_number as number, total, entry_no, document, party,
    coalesce(issued_on, dated) as dated, cites_invoice
from ranked
where agreement is not null
union all
select
    null as agreement, side, null as invoice_id, written_number as number, total, null as entry_no, null as document,
    null as party, null as dated, null as cites_invoice
from ranked
where found is null and (invoice_id is not null or needs_invoice or written_number is not null or total < 0)
union all
select
    null as agreement, side, invoice_id, number, total, null as entry_no, null as document, null as party,
    null as dated, null as cites_invoice
from {{ ref('stg_portal_invoices') }} as i
where not exists (select 1 from judged as j where j.invoice_id = i.invoice_id and j.found is not null)
