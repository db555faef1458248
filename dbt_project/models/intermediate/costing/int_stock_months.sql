with moves as (
    select *, {{ receipt_price() }} as price from {{ ref('int_stock_spans') }} where {{ is_open('date') }}
)

select
    item, date_trunc('month', date::timestamp)::date as date, min(price) as lowest_price, max(price) as highest_price,
    {{ latest_price() }} as last_price, {{ latest_cost() }} as last_cost,
    {% for figure in ['quantity', 'value'] %}
        sum({{ figure }}) as {{ figure }},
        coalesce(sum({{ figure }}) filter (where not is_costed and not is_return), 0) as received_{{ figure }},
        coalesce(sum({{ figure }}) filter (where is_return), 0) as returned_{{ figure }}{{ ',' if loop.first }}
    {% endfor %}
from moves
group by item, date_trunc('month', date::timestamp)
