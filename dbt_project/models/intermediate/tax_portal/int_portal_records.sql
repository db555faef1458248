with settled as not materialized (select * from {{ ref('int_portal_left_out') }}),

-- A settled record takes its vouchers with it.
vouchers as materialized (
    select * from {{ ref('int_portal_vouchers') }} as v
    where
        not exists (
            select 1 from settled as s
            where (s.entry_no, s.side, coalesce(s.document, '')) = (v.entry_no, v.side, coalesce(v.document, ''))
        )
        {% for cited in ['document', 'entry'] %}
            and not exists (
                select 1 from settled as s where s.entry_no is null and (s.side, s.document) = (v.side, v.{{ cited }})
            )
        {% endfor %}
),

trade as not materialized (
    select *, {{ portal_side('side') }} as portal_side
    from {{ ref('stg_trade_rows') }}
    where (select count(*) from {{ ref('stg_portal_lists') }}) > 0
),

documents as materialized (
    select
        portal_side as side, source, document, party,
        {{ invoice_serial('serial') }} as serial,
        {{ invoice_number('number') }} as number,
        nullif(currency, {{ company('base_currency') }}) as currency,
        min(date) as date,
        {{ in_base('sum(total * rate)') }} as total,
        {{ in_base('sum(vat * rate)') }} as vat,
        sum(total) as own_total,
        bool_or(kind = 'import') is true as is_import
    from trade as t
    where not exists (
        select 1 from settled as s where s.entry_no is null and (s.side, s.document) = (t.portal_side, t.document)
    )
    group by portal_side, source, document, party, serial, number, currency
),

-- A cancellation after the period end still tells us that nothing is left to fix.
cancellations as (
    select documents.source, documents.document, min(cancelled.date) as date
    from {{ current_rows('cancellations') }} as cancelled
    inner join documents
        on cancelled.document = documents.document and coalesce(cancelled.source, documents.source) = documents.source
    group by documents.source, documents.document
),

postings as (
    select distinct on (side, cited) side, cited, entry, date
    from (
        select side, document as cited, entry, entry_no, date, vat, 1 as preference from vouchers
        union all
        select side, entry as cited, entry, entry_no, date, vat, 2 as preference from vouchers
    ) as citing
    where (select count(*) from documents) > 0
    order by side, cited, preference, coalesce(vat, 0) = 0, date, entry_no
),

-- A table that only lists what was open on day one does not speak for the journal.
kept_sides as (
    select distinct portal_side as side from trade
    where
        source <> 'notes'
        and date >= (select date_trunc('month', min(v.date)) from {{ ref('int_portal_vouchers') }} as v)
),

not_invoices as (
    {% for table in ['customs', 'contractor_tax', 'revenue_items'] %}
        select document from {{ current_rows(table) }} as {{ table }}
        {{ 'union' if not loop.last }}
    {% endfor %}
)

select
    d.side, coalesce(postings.entry, d.document) as entry, null::bigint as entry_no, d.document, d.party,
    coalesce(postings.date, d.date) as date, d.date as dated, d.serial, d.number,
    d.total as charged, d.total as owed, d.total, d.vat, d.currency, d.own_total,
    null::numeric[] as parts, null::numeric[] as vat_parts, true as on_control, false as is_banked,
    true as is_record,
    d.source = 'invoices' and d.own_total > 0 as is_revenue,
    d.own_total <> 0
    and (d.serial is not null or (d.vat <> 0 and d.currency is null and not d.is_import)) as needs_invoice,
    cancellations.date as cancelled_on
from documents as d
left join postings on d.side = postings.side and d.document = postings.cited
left join cancellations on d.source = cancellations.source and d.document = cancellations.document
-- An invoice whose posting was reversed may be posted again, as <document>~<n>.
where not exists (
    select 1 from documents as again
    where
        cancellations.date is not null and again.source = d.source and again.number = d.number
        and split_part(again.document, '~', 1) = split_part(d.document, '~', 1)
        and (length(again.document), again.document) > (length(d.document), d.document)
        and again.serial is not distinct from d.serial and again.party is not distinct from d.party
)
union all
-- Beside a table, a voucher can only vouch for an invoice that the table lacks. The VAT ties judge it.
select
    v.side, v.entry, v.entry_no, v.document, v.party, v.date, v.dated, v.serial,
    case when kept_sides.side is null then v.number end as number,
    v.charged, v.owed, v.total, v.vat, v.currency, v.own_total, v.parts, v.vat_parts, v.on_control,
    v.is_banked, false as is_record,
    v.is_revenue and coalesce(kept_sides.side, not_invoices.document) is null as is_revenue,
    v.needs_invoice and coalesce(kept_sides.side, not_invoices.document) is null as needs_invoice,
    null as cancelled_on
from vouchers as v
left join kept_sides on v.side = kept_sides.side
left join not_invoices on coalesce(v.document, v.entry) = not_invoices.document
where
    not exists (select 1 from documents where documents.side = v.side and documents.document = v.document)
    and not exists (select 1 from documents where documents.side = v.side and documents.document = v.entry)
