with costs as (
    select document, cost_type, cost_class, amount from {{ ref('stg_order_costs') }}
    union all
    select document, cost_type, cost_class, amount * rate as amount from {{ ref('int_document_lines') }}
    where cost_type is not null
)

select
    document as ref, cost_type, amount,
    (cost_class is null and {{ is_kept('cost_types') }})::integer as difference,
    'unknown_type' as cause,
    case when cost_class is null and not {{ is_kept('cost_types') }} then 'no_cost_types' end as doubt
from costs
