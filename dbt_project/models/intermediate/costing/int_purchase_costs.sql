{{ config(materialized='view') }}

with moves as materialized (
    select
        document, item, min(date) as date, sum(quantity) as quantity,
        coalesce(sum(value) filter (where kind = 'purchase'), 0) as value,
        coalesce(sum(value) filter (where kind = 'cost_added'), 0) as added
    from {{ ref('int_unsettled_moves') }}
    where kind in ('purchase', 'cost_added') and date >= {{ first_day_of_book() }}
    group by document, item
),

-- A bill's discounts and charges, and VAT that is not claimed, may be spread over its goods.
lines as materialized (
    select
        l.document, l.item, sum(l.quantity) as quantity, sum(l.amount * l.rate) as amount,
        sum(sum(least(l.amount * l.rate, 0))) over bill as discounts,
        coalesce(sum(sum(greatest(l.amount * l.rate, 0)) filter (where not l.is_stocked)) over bill, 0) as charges,
        greatest(min(d.total / nullif(d.net, 0)), 1) as with_vat
    from {{ ref('int_document_lines') }} as l
    inner join {{ ref('int_lined_documents') }} as d on l.source = d.source and l.document = d.document
    where l.source = 'bills'
    group by l.document, l.item
    window bill as (partition by l.document)
),

billed as (
    select
        m.receipt, m.item, min(m.bill) as bill, sum(m.billed) / sum(m.quantity) as price,
        max(lines.with_vat) as with_vat, bool_or(moves.added <> 0) as is_put_right
    from {{ ref('int_receipt_matches') }} as m
    left join lines on m.bill = lines.document and m.item = lines.item
    left join moves on m.bill = moves.document and m.item = moves.item
    where m.receipt is not null
    group by m.receipt, m.item
),

ordered as (
    select r.document, r.item, min(o.document) as purchase_order, min(o.price) as lowest, max(o.price) as highest
    from {{ ref('stg_goods_receipts') }} as r
    left join {{ ref('stg_purchase_orders') }} as o
        on r.purchase_order = o.document and r.item = o.item and o.currency = {{ company('base_currency') }}
    group by r.document, r.item
),

-- A receipt is taken in at the order's price or the bill's. With no order it has a provisional
-- price, which nothing but its bill can fault, and then only for being nil.
priced as (
    select
        m.document, m.item, m.date, m.quantity,
        case when o.item is null then m.value + m.added else m.value end as value,
        case when o.item is null then l.document else coalesce(b.bill, o.purchase_order) end as source,
        case when o.item is null then l.amount else m.quantity * coalesce(b.price, o.lowest) end as amount,
        case
            when o.item is null then l.amount + l.discounts else m.quantity * least(o.lowest, b.price)
        end as lowest,
        case
            when o.item is null then (l.amount + l.charges) * l.with_vat
            else m.quantity * greatest(o.highest, b.price * coalesce(b.with_vat, 1))
        end as highest,
        b.is_put_right is true or (o.item is not null and o.purchase_order is null and m.value <> 0) as is_free,
        {{ rule_at_period_end('price_tolerance_percent') }} / 100 as leeway
    from moves as m
    left join ordered as o on m.document = o.document and m.item = o.item
    left join billed as b on m.document = b.receipt and m.item = b.item
    left join lines as l on m.document = l.document and m.item = l.item and m.quantity = l.quantity
    where m.quantity > 0
)

select
    document, item, date, source, quantity,
    value as recorded,
    {{ in_base('amount') }} as expected,
    case
        when is_free then 0
        when greatest(lowest * (1 - leeway) - value, value - highest * (1 + leeway)) <= {{ cost_rounding() }} then 0
        else value - {{ in_base('amount') }}
    end as difference
from priced
where amount is not null
