select
    item, span as date, sum(quantity) as quantity, sum(value) as value,
    coalesce(sum(quantity) filter (where not is_costed), 0) as quantity_in,
    coalesce(sum(value) filter (where not is_costed), 0) as value_in,
    count(*) filter (where is_costed) as issues,
    array_to_string((array_agg(document order by date desc, document asc) filter (where not is_costed))[1:8], ', ')
        as receipts
from {{ ref('int_stock_spans') }}
where {{ is_open('date') }}
group by item, span
