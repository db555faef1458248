with moves as (
    select
        *,
        case
            when kind in ('issue', 'sale', 'supplier_return', 'transfer_out', 'shortage', 'expense') then -1
            else 1
        end as direction
    from {{ current_rows('stock_moves') }} as stock_moves
    where date <= {{ period_end() }}
)

select
    record_no, document, date, item, kind, unit, production_order, direction,
    coalesce(location, '') as location,
    direction * coalesce(quantity, 0) as quantity,
    direction * value as value
from moves
