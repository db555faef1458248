with tolerances as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'receipt_tolerance_percent'
),

billed as (
    select
        bill, item, sum(quantity) as quantity,
        coalesce(sum(quantity) filter (where receipt is not null), 0) as received,
        sum(billed) filter (where receipt is null) as amount,
        min(purchase_order) as purchase_order
    from {{ ref('int_receipt_matches') }}
    where {{ is_kept('goods_receipts') }}
    group by bill, item
),

-- Goods that went back under a credit note may be delivered again.
deliveries as (
    select purchase_order, item, document, date, quantity from {{ ref('stg_goods_receipts') }}
    union all
    select billed.purchase_order, m.item, null as document, m.date, m.quantity
    from {{ ref('stg_stock_moves') }} as m
    inner join {{ ref('int_lined_documents') }} as notes on m.document = notes.document and notes.source = 'notes'
    inner join billed on notes.original = billed.bill and m.item = billed.item
    where m.kind = 'supplier_return'
),

received as (
    select
        purchase_order, item, sum(quantity) as quantity,
        (array_agg(document order by date desc, document desc) filter (where quantity > 0))[1] as latest
    from deliveries
    group by purchase_order, item
),

-- One item may be on an order twice, at two prices or for two dates, but not twice alike.
ordered as (
    select
        document, item, min(date) as date, sum(quantity) as quantity, min(price) as price,
        count(*) > count(distinct row(date, quantity, price)) as is_repeated
    from {{ ref('stg_purchase_orders') }}
    group by document, item
),

allowed as (
    select
        o.*, received.latest, coalesce(received.quantity, 0) as received,
        o.quantity * (1 + {{ rule_on('tolerances', 'o.date') }} / 100) as most
    from ordered as o
    left join received on o.document = received.purchase_order and o.item = received.item
)

select
    bill as ref, item, purchase_order, quantity, received as other_quantity, amount,
    (quantity > received)::integer as difference, 'billed_beyond_received' as cause
from billed
union all
select
    case when is_repeated then document else coalesce(latest, document) end as ref,
    item, document as purchase_order, received as quantity, quantity as other_quantity,
    case when is_repeated then quantity else received - quantity end * price as amount,
    (is_repeated or received > most)::integer as difference,
    case when is_repeated then 'ordered_twice' else 'received_beyond_ordered' end as cause
from allowed
union all
select
    document as ref, item, null as purchase_order, invoiced as quantity, shipped as other_quantity, amount,
    (invoiced <> shipped)::integer as difference, 'shipped_differs' as cause
from {{ ref('int_shipments') }}
