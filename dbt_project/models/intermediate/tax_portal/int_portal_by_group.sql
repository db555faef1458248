with {{ portal_leftovers(ref('int_portal_by_amount')) }},

valid as materialized (
    select *, date_trunc('month', date::timestamp) as month from open_invoices where not is_void
),

-- One invoice for several vouchers: a split that cites it, or a month's deliveries or bank fees.
booking_groups as (
    select
        side, min(who) as who, min(number) as number, max(dated) as dated, sum(total) as total,
        array_agg(booking_id order by booking_id) as booking_ids
    from (
        select
            *, coalesce(party, '') as holder,
            coalesce(number::text, to_char(dated, 'YYYY-MM')) as reference,
            number is null and is_banked and needs_invoice as may_be_fees
        from open_bookings
    ) as keyed
    group by side, holder, reference, may_be_fees
    having count(*) > 1
),

split as materialized (
    select unnest(booking_ids) as booking_id, invoice_id from (
        select distinct on (booking_ids) * from (
            select distinct on (i.invoice_id) g.booking_ids, i.invoice_id
            from booking_groups as g
            inner join valid as i on g.side = i.side and g.total = i.total
            where
                i.near @> g.dated and (g.number = i.number) is not false
                and not {{ parties_differ('g.who', 'i.who') }}
            order by i.invoice_id, abs(g.dated - i.date), g.booking_ids
        ) as nearest
        order by booking_ids, invoice_id
    ) as groups
),

left_bookings as materialized (
    select * from open_bookings as b
    where number is null and not exists (select 1 from split where split.booking_id = b.booking_id)
),

left_invoices as materialized (
    select * from valid as i where not exists (select 1 from split where split.invoice_id = i.invoice_id)
),

-- One voucher for several invoices: those of a party, or of a day's or a month's retail sales.
invoice_groups as (
    select
        side, max(date) as date, sum(total) as total, sum(vat) as vat,
        case when min(who) = max(who) then min(who) end as who,
        array_agg(invoice_id order by invoice_id) as invoice_ids
    from left_invoices
    group by side, grouping sets ((who, date), (who, month), (date), (month))
    having count(*) > 1
),

summed as materialized (
    select distinct on (booking_id) * from (
        select distinct on (g.invoice_ids) b.booking_id, g.invoice_ids, g.vat
        from invoice_groups as g
        inner join left_bookings as b on g.side = b.side and g.total = b.total
        where
            abs(b.dated - g.date) <= 31 and not {{ parties_differ('b.who', 'g.who') }}
            and (b.side = 'purchase' or abs(b.vat - g.vat) <= cardinality(g.invoice_ids))
        order by g.invoice_ids, abs(b.dated - g.date), b.booking_id
    ) as nearest
    order by booking_id, invoice_ids
),

-- Otherwise each invoice may have a line of its own, as on an expense claim.
parts as materialized (
    select *, row_number() over (order by booking_id, is_vat, amount) as part_id
    from (
        {% for column, is_vat in [('vat_parts', 'true'), ('parts', 'false')] %}
            select booking_id, side, who, dated, {{ is_vat }} as is_vat, unnest({{ column }}) as amount
            from left_bookings where cardinality({{ column }}) > 1
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ) as lines
    where not exists (select 1 from summed where summed.booking_id = lines.booking_id)
),

candidates as (
    select
        p.part_id as booking_id, i.invoice_id, 1 as sign,
        array[(not p.is_vat)::integer, abs(p.dated - i.date)] as score
    from parts as p
    inner join (
        select invoice_id, side, who, date, near, true as is_vat, vat as amount from left_invoices
        union all
        select invoice_id, side, who, date, near, false as is_vat, total as amount from left_invoices
    ) as i on p.side = i.side and p.is_vat = i.is_vat and p.amount = i.amount
    where
        i.near @> p.dated and not {{ parties_differ('p.who', 'i.who') }}
        and ({{ same_month('p.dated', 'i.date') }} or (p.is_vat and p.dated > i.date))
        and not exists (select 1 from (select unnest(invoice_ids) as id from summed) as s where s.id = i.invoice_id)
),

grouped as (
    select booking_id, invoice_id, 1 as sign, null::bigint[] as shared_ids, null::numeric as shared_vat from split
    union all
    select booking_id, null as invoice_id, null as sign, invoice_ids, vat from summed
    union all
    select parts.booking_id, null as invoice_id, null as sign, array_agg(i.invoice_id) as shared_ids, sum(i.vat) as vat
    from ({{ best_pairs('candidates') }}) as best
    inner join parts on best.booking_id = parts.part_id
    inner join left_invoices as i on best.invoice_id = i.invoice_id
    group by parts.booking_id
)

{{ portal_step('grouped', ['invoice_id', 'sign', 'shared_ids', 'shared_vat']) }}
