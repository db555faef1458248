with tolerances as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'price_tolerance_percent'
),

pieces as (
    select record_no, purchase_order, sum(quantity) as quantity from {{ ref('int_receipt_matches') }}
    group by record_no, purchase_order
),

-- A line that names no order is held to the orders of the receipts that it bills.
lines as (
    select
        l.document, l.date, l.item, l.currency, l.rate, l.price_approved_by,
        coalesce(l.purchase_order, pieces.purchase_order) as purchase_order,
        coalesce(pieces.quantity, l.quantity) as quantity,
        coalesce(l.price, l.amount / l.quantity) as price,
        l.amount / l.quantity as net_price
    from {{ ref('int_document_lines') }} as l
    left join pieces on l.record_no = pieces.record_no
    where l.source = 'bills' and l.item is not null and l.quantity <> 0 and not l.is_carried
),

orders as (
    select document, item, min(currency) as currency, min(price) as lowest, max(price) as highest
    from {{ ref('stg_purchase_orders') }}
    group by document, item
),

-- An order's price may be before or after the discount, so either will do.
compared as (
    select
        l.*, o.currency as order_currency,
        case when l.price > o.highest then o.highest else o.lowest end as ordered,
        least(
            greatest(l.price - o.highest, o.lowest - l.price),
            greatest(l.net_price - o.highest, o.lowest - l.net_price)
        ) - o.highest * {{ rule_on('tolerances', 'l.date') }} / 100 as excess
    from lines as l
    left join orders as o on l.purchase_order = o.document and l.item = o.item
    left join (select distinct purchase_order, item from {{ ref('stg_goods_receipts') }}) as received
        on l.purchase_order = received.purchase_order and l.item = received.item
    -- GRN-ORPHAN answers for an order that a receipt names.
    where l.purchase_order is not null and (o.item is not null or received.item is null)
)

select
    document as ref, item, purchase_order, currency, rate, price, ordered, order_currency,
    case
        when order_currency is null then quantity * net_price
        when price_approved_by is not null or order_currency <> currency or excess <= 0 then 0
        else quantity * (price - ordered)
    end as difference,
    case when order_currency is null then 'unknown_order' else 'price_differs' end as cause,
    case when order_currency <> currency and price_approved_by is null then 'other_currency' end as doubt
from compared
