select
    source, document,
    min(party) as party,
    min(date) as date,
    min(kind) as kind,
    min(original) as original,
    min(currency) as currency,
    min(rate) as rate,
    sum(net) as net,
    sum(total) as total,
    coalesce(bool_or(kind in ('goods', 'materials', 'tools')), false) as is_for_goods,
    bool_or(is_live) as is_live,
    min(date) < {{ first_day_of_book() }} as is_carried
from {{ ref('int_recent_trade') }}
where not is_settled
group by source, document
