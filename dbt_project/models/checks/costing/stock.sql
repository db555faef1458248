with held as (
    select item, sum(quantity) as quantity, sum(value) as value
    from {{ ref('stg_stock_moves') }}
    group by item
)

select
    held.item as instance,
    held.item as ref,
    held.quantity,
    coalesce(items.unit, 'units') as unit,
    held.value as amount,
    case when held.quantity > 0 and held.value >= 0 then 0 else held.value end as unexplained,
    case when held.quantity > 0 and held.value >= 0 then 'on_hand' else 'impossible' end as cause
from held
left join {{ ref('stg_items') }} as items on held.item = items.item
where held.quantity <> 0 or held.value <> 0
