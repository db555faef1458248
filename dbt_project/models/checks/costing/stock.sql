with held as (
    select
        item, sum(quantity) as quantity, sum(value) as value,
        sum(value) >= 0 and (sum(quantity) > 0 or (sum(quantity) = 0 and {{ awaits_costing('max(date)') }}))
            as is_possible
    from {{ ref('int_stock_days') }}
    group by item
)

select
    held.item as instance,
    held.item as ref,
    held.quantity,
    coalesce(items.unit, 'units') as unit,
    held.value as amount,
    case when held.is_possible then 0 else held.value end as unexplained,
    case when held.is_possible then 'on_hand' else 'impossible' end as cause
from held
left join {{ ref('stg_items') }} as items on held.item = items.item
where held.quantity <> 0 or held.value <> 0
