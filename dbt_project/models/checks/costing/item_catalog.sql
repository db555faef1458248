with uses as (
    select 'stock move' as noun, document, item, unit, value as amount from {{ ref('int_unsettled_moves') }}
    union all
    select rtrim(source, 's') as noun, document, item, unit, amount * rate as amount
    from {{ ref('int_document_lines') }}
    union all
    select 'goods receipt' as noun, document, item, unit, value from {{ ref('stg_goods_receipts') }}
    union all
    select 'purchase order' as noun, document, item, unit, 0 as amount from {{ ref('stg_purchase_orders') }}
    union all
    select 'count' as noun, document, item, null as unit, 0 as amount
    from {{ current_rows('stock_counts') }} as stock_counts
    where date <= {{ period_end() }}
    union all
    select 'production order' as noun, production_order, item, null as unit, 0 as amount
    from {{ current_rows('production_orders') }} as production_orders
    where opened_on <= {{ period_end() }}
),

judged as (
    select
        uses.*, items.unit as own_unit,
        case
            when items.item is null then 'unknown_item'
            when lower(uses.unit) <> lower(items.unit) then 'other_unit'
            when uses.noun = 'stock move' and uses.amount <> 0 and items.account is null then 'not_stocked'
        end as cause
    from uses
    left join {{ ref('stg_items') }} as items on uses.item = items.item
    where uses.item is not null
)

select document as ref, noun, item, unit, own_unit, amount, cause, (cause is not null)::integer as difference
from judged
