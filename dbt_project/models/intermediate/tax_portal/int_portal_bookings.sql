with invoices as materialized (
    select * from {{ ref('stg_portal_invoices') }}
),

lists as materialized (
    select * from {{ ref('stg_portal_lists') }}
),

records as materialized (
    select *, row_number() over (order by date, entry_no, entry, side, document, party, total) as booking_id
    from {{ ref('int_portal_records') }}
),

listed_parties as materialized (
    select distinct who, name_key from invoices
),

-- Many books keep no tax codes. Some use them as party codes, and the rest have names.
parties as materialized (
    select
        own.party, own.name_key,
        coalesce(own.tax_code, min(by_code.who), case when count(distinct by_name.who) = 1 then min(by_name.who) end)
            as who,
        own.tax_code is null or own.tax_code in (select listed_parties.who from listed_parties) as is_listed
    from (
        select
            party,
            {{ company_tax_code('tax_code') }} as tax_code,
            {{ company_name_key('name') }} as name_key
        from (select distinct party from records) as used
        left join {{ ref('stg_parties') }} using (party)
    ) as own
    left join listed_parties as by_code on {{ company_tax_code('own.party') }} = by_code.who
    left join listed_parties as by_name on own.name_key = by_name.name_key
    group by own.party, own.name_key, own.tax_code
),

identified as materialized (
    select
        records.*, parties.name_key,
        -- On a cash voucher, the party may be the employee who paid.
        case when records.on_control or parties.is_listed then parties.who end as who,
        -- A return may be invoiced by either party, so it takes both lists to miss it.
        case
            when records.total >= 0 then coalesce(lists.covered @> records.dated, false)
            else records.dated <@ (select range_intersect_agg(l.covered) from lists as l having count(*) = 2) is true
        end as is_covered
    from records
    left join parties on records.party = parties.party
    left join lists on records.side = lists.side
),

-- A voucher that undoes another is a correction, unless the portal lists an invoice for it.
undoing as (
    select distinct on (undo.booking_id) undo.booking_id, undo.date, done.booking_id as undoes
    from identified as undo
    inner join identified as done
        on undo.side = done.side and undo.total = -done.total and coalesce(undo.vat, 0) = -coalesce(done.vat, 0)
            and coalesce(undo.party, done.party, '') = coalesce(done.party, '') and undo.date >= done.date
    where undo.total < 0 and not undo.is_record and not done.is_record and not exists (
        select 1 from ({{ portal_readings('invoices') }}) as r
        where r.side = undo.side and r.total = undo.total and r.total < 0
            and (r.sign = 1 or r.number = undo.number or r.who = undo.who)
    )
    order by
        undo.booking_id asc, (undo.number = done.number) is true desc, done.booking_id > undo.booking_id asc,
        done.booking_id desc
),

reversals as materialized (
    select distinct on (undoes) * from undoing order by undoes, booking_id
),

-- The journal's document column may hold the book's own numbers, which only look like an invoice's.
numbered as materialized (
    select b.booking_id, b.side, same.number is not null as cites_invoice
    from identified as b
    left join (select distinct side, total, number from invoices) as same
        on b.side = same.side and b.total = same.total and b.number = same.number
    where
        b.number is not null and b.serial is null and b.is_covered and not b.is_record
        and (b.side, b.total) in (select invoices.side, invoices.total from invoices)
),

own_numbering as (
    select side from (
        select side, cites_invoice from numbered
        union all
        select side, cites_invoice from {{ ref('int_portal_left_out') }}
    ) as all_numbered
    group by side
    having avg(cites_invoice::integer) < 0.5
),

bookings as (
    select
        b.*, numbered.cites_invoice,
        case when own_numbering.side is null or b.is_record or b.serial is not null then b.number end as cited,
        coalesce(b.cancelled_on, reversals.date) as reversed_on
    from identified as b
    left join reversals on b.booking_id = reversals.undoes
    left join numbered on b.booking_id = numbered.booking_id
    left join own_numbering on b.side = own_numbering.side
    where not exists (select 1 from reversals as r where r.booking_id = b.booking_id)
)

select
    booking_id, side, entry, document, party, name_key, who, date, dated, serial, cited as number, charged, owed,
    total, vat, currency, own_total, parts, vat_parts, on_control, is_banked, is_record, is_revenue, is_covered,
    reversed_on, entry_no, number as written_number, cites_invoice,
    case when on_control then who end as named,
    -- With no VAT, it takes an invoice number and a party with a tax code to expect an invoice.
    (needs_invoice or (cited is not null and not is_record and vat = 0 and charged > 0 and case side
        when 'sale' then is_revenue else on_control and currency is null and who ~ '^[0-9]+$'
    end)) is true as needs_invoice,
    coalesce(reversed_on > {{ period_end() }}, true) as is_live,
    null::bigint as invoice_id, null::integer as sign, null::bigint[] as shared_ids, null::numeric as shared_vat
from bookings
