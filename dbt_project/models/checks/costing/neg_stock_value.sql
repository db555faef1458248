with items as (
    select
        item, sum(quantity) as quantity, sum(value) as value,
        (array_agg(document order by date desc, record_no desc))[1] as document,
        -- A periodic average prices a month's issues only when the month ends.
        max(date) >= {{ period_start() }} and not {{ is_kept('finished_period') }}
        and coalesce({{ costing_policy('costing_method') }}, 'periodic') = 'periodic' as awaits_costing
    from {{ ref('stg_stock_moves') }}
    group by item
)

select
    item as ref, document, quantity, value as recorded,
    case when value < 0 or (quantity <= 0 and not awaits_costing) then value else 0 end as difference,
    case when value < 0 then 'negative' else 'no_quantity' end as cause
from items
