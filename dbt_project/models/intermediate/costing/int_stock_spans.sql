with moves as not materialized (
    select * from {{ ref('stg_stock_moves') }}
    where kind not in ('transfer_in', 'transfer_out') and {{ is_open('date') }}
),

recosted as (
    select item, document, kind, min(date) as first_day, max(date) filter (where quantity > 0) as undone_on
    from moves
    where document in (select bare.document from moves as bare where bare.quantity = 0 and bare.direction < 0)
    group by item, document, kind
),

-- A row with no quantity recosts the move of the same document, and takes that move's date. Beside
-- a row that undoes the move, it is part of the undoing.
dated as (
    select
        record_no, document, item, kind, quantity, value,
        case
            when quantity = 0 and direction < 0 and date <> coalesce(undone_on, '-infinity') then first_day
            else date
        end as date
    from moves
    left join recosted using (item, document, kind)
)

select
    item, document, kind,
    case when {{ is_moving_average() }} then date else date_trunc('month', date::timestamp)::date end as span,
    min(date) as date, min(record_no) as record_no, count(*) as row_count,
    sum(quantity) as quantity, sum(value) as value,
    kind in ('issue', 'sale', 'shortage', 'expense') and sum(quantity) <= 0 as is_costed,
    kind not in ('opening', 'purchase', 'output', 'cost_added')
    and (kind not in ('issue', 'sale', 'shortage', 'expense') or sum(quantity) > 0) as is_return
from dated
group by item, document, kind, span
