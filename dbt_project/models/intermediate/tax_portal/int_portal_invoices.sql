with bookings as materialized (
    select * from {{ ref('int_portal_matches') }}
),

invoices as materialized (
    select * from {{ ref('stg_portal_invoices') }}
),

-- A voucher that several invoices share was matched on their amounts, and has no more to compare.
links as materialized (
    select invoice_id, booking_id, entry, date, total, vat, reversed_on, is_live from bookings
    where invoice_id is not null
    union all
    select unnest(shared_ids) as invoice_id, booking_id, entry, date, total, vat, reversed_on, is_live from bookings
),

timing as (
    select
        l.invoice_id,
        (array_agg(l.entry order by l.reversed_on is null desc, l.booking_id desc))[1] as entry,
        {{ some_of('l.entry', 'l.booking_id') }} as entries,
        coalesce(
            min(l.date) filter (where l.vat <> 0 and {{ same_month('l.date', 'i.date') }}),
            min(l.date) filter (where l.vat <> 0 and l.is_live),
            min(l.date) filter (where {{ same_month('l.date', 'i.date') }}),
            min(l.date) filter (where l.is_live)
        ) as booked_on,
        bool_or(l.vat <> 0) is true as has_vat,
        -- A voucher of the VAT alone leaves the cost where it was.
        bool_or(l.is_live and ({{ same_month('l.date', 'i.date') }} or l.total = l.vat)) as is_in_its_month,
        bool_or(l.is_live) as is_booked,
        bool_or(l.reversed_on is null) as is_standing
    from links as l
    inner join invoices as i on l.invoice_id = i.invoice_id
    group by l.invoice_id
),

-- The book at the period end, and as it stands. If either agrees, there is nothing to fix.
sums as (
    {% for is_current in [false, true] %}
        select
            i.invoice_id, {{ is_current | lower }} as is_current, min(b.party) as party,
            count(*) filter (where b.sign * b.total = i.total) as times_in_full,
            {% for figure in ['total', 'charged', 'owed', 'vat', 'own_total'] %}
                sum(b.sign * b.{{ figure }}) as {{ figure }},
            {% endfor %}
            bool_or(b.is_record) as is_record,
            bool_or(i.is_foreign and b.currency = i.currency) as same_currency,
            -- A payment may hold the invoice's own lines beside costs that have none.
            count(*) = 1 and bool_and(not b.on_control and (
                (i.vat = any(b.vat_parts) and i.total - i.vat = any(b.parts)) or (b.vat = 0 and i.total = any(b.parts))
            )) is true as has_own_lines,
            min(b.party) filter (where {{ parties_differ('b.named', 'i.who') }}) as other_party,
            min(b.number) filter (where b.number <> i.number and i.status is distinct from 'adjustment') as other_number
        from bookings as b
        inner join invoices as i on b.invoice_id = i.invoice_id
        where {{ 'b.reversed_on is null' if is_current else 'b.is_live and b.date <= ' ~ period_end() }}
        group by i.invoice_id
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Goods that came before their invoice were booked at a provisional price, with no number or VAT.
receipts as (
    select distinct side, party, total from bookings
    where invoice_id is null and shared_ids is null and is_live and number is null and vat = 0
),

compared as (
    select
        s.*,
        case
            when s.has_own_lines then null
            -- An invoice of the last days may arrive after its goods. The next close expects its VAT.
            when i.side = 'purchase' and not s.is_record and s.vat = 0 and s.total = i.total - i.vat
                and i.date > {{ period_end() }} - 5 then null
            when case
                when s.same_currency and s.own_total is not null then s.own_total <> i.own_total
                -- The VAT came on a voucher of its own.
                when s.total = s.vat and s.vat <> 0 and not s.is_record then false
                else least(abs(s.total - i.total), abs(s.charged - i.total), abs(s.owed - i.total)) > i.tolerance
                    and (receipts.total is null or s.is_record or s.vat = 0)
            end then case when s.times_in_full > 1 then 'booked_twice' else 'total_differs' end
            when abs(s.vat - i.vat) <= i.tolerance * case when i.is_foreign then 0.1 else 1 end then null
            when s.vat is null or i.vat is null then null
            when i.side = 'sale' or s.is_record or s.total = s.vat or s.vat / nullif(i.vat, 0) not between 0 and 1
                or i.vat = 0 then 'vat_differs'
            when s.vat <> 0 then 'partly_claimed'
        end as fault
    from sums as s
    inner join invoices as i on s.invoice_id = i.invoice_id
    left join receipts on i.side = receipts.side and s.party = receipts.party and i.total - s.total = receipts.total
),

judged as (
    select distinct on (invoice_id)
        *,
        coalesce(bool_or(is_current and total = 0) over (partition by invoice_id), false) as is_netted_off
    from compared
    order by invoice_id asc, fault is null desc, is_current desc
)

select
    i.side, i.invoice, i.printed_number, i.counterparty, i.date, i.status, i.is_void, i.total, i.vat, i.own_total,
    i.currency as invoice_currency, i.is_foreign, t.entry, t.entries, t.booked_on, j.fault, j.other_party,
    j.other_number, j.total as booked_total, j.vat as booked_vat,
    case when j.same_currency then j.own_total end as booked_own_total,
    coalesce(t.is_booked, false) as is_booked,
    coalesce(t.has_vat, false) as has_vat, t.is_in_its_month,
    coalesce(t.is_standing, false) and j.is_netted_off is not true as is_standing,
    i.date >= (select coalesce(
        (select min(openings.date) from {{ ref('stg_openings') }} as openings),
        (select date_trunc('month', min(entries.date))::date from {{ ref('stg_entries') }} as entries)
    )) as is_since_day_one
from invoices as i
left join timing as t on i.invoice_id = t.invoice_id
left join judged as j on i.invoice_id = j.invoice_id
where least(i.date, t.booked_on) <= {{ period_end() }}
