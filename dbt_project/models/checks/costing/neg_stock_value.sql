with items as (
    select
        item, sum(quantity) as quantity, sum(value) as value,
        {{ awaits_costing('max(date)') }} as awaits_costing
    from {{ ref('int_stock_days') }}
    group by item
),

last_moves as (
    select distinct on (item) item, document from {{ ref('stg_stock_moves') }}
    where item in (select items.item from items where items.value < 0 or (items.quantity <= 0 and items.value <> 0))
    order by item asc, date desc, record_no desc
)

select
    item as ref, document, quantity, value as recorded,
    case when value < 0 or (quantity <= 0 and not awaits_costing) then value else 0 end as difference,
    case when value < 0 then 'negative' else 'no_quantity' end as cause
from items
left join last_moves using (item)
