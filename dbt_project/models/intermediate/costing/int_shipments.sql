{{ config(materialized='view') }}

with invoices as materialized (
    select document, is_carried from {{ ref('int_lined_documents') }} where source = 'invoices'
),

lines as materialized (
    select * from {{ ref('int_document_lines') }} where source = 'invoices'
),

sides as (
    select document, item, quantity as invoiced, null as shipped, amount * rate as amount from lines
    where is_stocked and quantity is not null and not is_carried
    union all
    -- A gift leaves as an expense, and a cancelled sale may come back under the invoice's number.
    select m.document, m.item, null as invoiced, -m.quantity as shipped, -m.value as amount
    from {{ ref('int_unsettled_moves') }} as m
    left join invoices on m.document = invoices.document
    where
        (m.kind = 'sale' or (m.kind in ('expense', 'customer_return') and invoices.document is not null))
        and m.date >= {{ first_day_of_book() }} and invoices.is_carried is not true
),

paired as (
    select document, item, sum(invoiced) as invoiced, sum(shipped) as shipped, max(abs(amount)) as amount
    from sides
    group by document, item
),

lump_sums as (
    select distinct document from lines where amount > 0 and (item is null or quantity is null)
),

-- The book lists these as earned in one month and invoiced in another, and the other has not come.
timing as (
    select document from {{ current_rows('revenue_items') }} as revenue_items
    where date <= {{ period_end() }}
    group by document
    having sum(amount) <> 0
)

select p.document, p.item, coalesce(p.invoiced, 0) as invoiced, coalesce(p.shipped, 0) as shipped, p.amount
from paired as p
left join lump_sums on p.document = lump_sums.document
left join timing on p.document = timing.document
where
    {{ is_kept('invoice_lines') }} and {{ is_kept('stock_moves') }}
    and (p.invoiced is not null or lump_sums.document is null)
    and (p.invoiced + p.shipped is not null or timing.document is null)
