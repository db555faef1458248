select
    date_trunc('month', date::timestamp)::date as date,
    trunc(amount, 2 - length(trunc(amount)::text)) as size,
    count(*) as entries,
    count(*) filter (where is_rarely_round) as rarely_round,
    count(*) filter (where is_rarely_round and is_round) as round_ones,
    max(amount) as largest
from {{ ref('int_risk_amounts') }}
where {{ is_open('date') }}
group by 1, 2
