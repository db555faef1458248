with holders as materialized (
    select party, sum(amount) as amount from {{ ref('stg_floats') }} group by party
)

select
    party as ref,
    amount,
    0 as unexplained,
    case when amount > 0 then 'held' when amount < 0 then 'overspent' end as cause
from holders
union all
{{ ledger_remainder('staff_advances', 1, 'select sum(amount) from holders') }}
