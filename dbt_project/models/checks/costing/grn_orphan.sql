with receipts as materialized (
    select * from {{ ref('stg_goods_receipts') }} where not is_carried
),

orders as (
    select document, item, min(party) as party from {{ ref('stg_purchase_orders') }} group by document, item
),

sides as (
    select document, item, 'receipt' as side, quantity, value from receipts
    union all
    select document, item, kind as side, quantity, value from {{ ref('int_unsettled_moves') }}
    where kind in ('purchase', 'supplier_return') and date >= {{ first_day_of_book() }}
    union all
    -- Goods bought on the bill alone have no receipt, so the bill's line vouches for the move.
    select document, item, 'bill' as side, quantity, null as value from {{ ref('int_document_lines') }}
    where source = 'bills' and item is not null
),

paired as (
    select
        document, item,
        coalesce(sum(quantity) filter (where side = 'receipt'), sum(quantity) filter (where side = 'bill')) as quantity,
        sum(value) filter (where side = 'receipt') as value,
        sum(quantity) filter (where side in ('purchase', 'supplier_return')) as moved,
        sum(value) filter (where side in ('purchase', 'supplier_return')) as moved_value
    from sides
    where {{ is_kept('stock_moves') }}
    group by document, item
    having bool_or(side in ('receipt', 'purchase'))
),

judged as (
    select
        r.document, r.item, r.purchase_order, orders.party, r.quantity, r.value,
        null as moved, null as moved_value,
        case when orders.item is null then 'unknown_order' when orders.party <> r.party then 'other_supplier' end
            as cause
    from receipts as r
    left join orders on r.purchase_order = orders.document and r.item = orders.item
    where r.purchase_order is not null and {{ is_kept('purchase_orders') }}
    union all
    select
        p.document, p.item, null as purchase_order, null as party, p.quantity, p.value, p.moved, p.moved_value,
        case
            when coalesce(p.quantity, 0) = coalesce(p.moved, 0)
                and coalesce(p.value, p.moved_value, 0) = coalesce(p.moved_value, 0) then null
            when p.moved is null
                then case when items.item is null or items.account is not null then 'no_move' end
            when p.quantity is null then 'no_receipt'
            else 'move_differs'
        end as cause
    from paired as p
    left join {{ ref('stg_items') }} as items on p.item = items.item
)

select
    document as ref, item, purchase_order, party, quantity, moved, cause,
    value as expected,
    moved_value as recorded,
    coalesce(value, moved_value) as amount,
    (cause is not null)::integer as difference
from judged
