select * from (
    select document, date, production_order, kind, -value as amount, true as is_stock
    from {{ ref('stg_stock_moves') }}
    where kind in ('issue', 'production_return', 'output')
    union all
    select document, date, production_order, cost_type as kind, amount, false as is_stock
    from {{ ref('stg_order_costs') }}
    where not is_unabsorbed
) as movements
where {{ is_unsettled('production_order') }} or {{ is_unsettled('document') }}
