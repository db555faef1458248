with days as materialized (
    select
        item, location, date, quantity as moved,
        sum(quantity) over (partition by item, location order by date) as quantity
    from {{ ref('int_stock_days') }}
),

suspects as (
    select
        item, location, date, min(value / nullif(quantity, 0)) as unit_cost,
        (array_agg(document order by quantity, document))[1] as document
    from {{ ref('stg_stock_moves') }}
    where (item, location, date) in (select days.item, days.location, days.date from days where days.quantity < 0)
    group by item, location, date
),

transfers as (
    select
        document, item, max(date) as date, sum(quantity) as quantity,
        min(value / nullif(quantity, 0)) as unit_cost
    from {{ ref('stg_stock_moves') }}
    where kind in ('transfer_in', 'transfer_out')
    group by document, item
    having min(kind) <> max(kind)
)

select
    document as ref, item, date, quantity,
    coalesce(nullif(location, ''), 'the warehouse') as location,
    quantity * unit_cost as amount,
    (quantity < 0 and moved < 0)::integer as difference,
    'below_zero' as cause
from days
left join suspects using (item, location, date)
union all
select
    document as ref, item, date, quantity, null as location, quantity * unit_cost as amount,
    (quantity <> 0)::integer as difference, 'transfer_differs' as cause
from transfers
