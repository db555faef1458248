select item, location, date, sum(quantity) as quantity, sum(value) as value
from {{ ref('stg_stock_moves') }}
group by item, location, date
