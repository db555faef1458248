{% set shared = 'document, item, date, expected' %}

with averaged as (
    select {{ shared }}, suspects, quantity, recorded, 'cost_differs' as cause, difference, doubt
    from {{ ref('int_unsettled_issues') }}
    union all
    select {{ shared }}, source, quantity, recorded, cause, difference, doubt from {{ ref('int_return_costs') }}
),

valued as (
    select
        {{ shared }}, suspects, quantity, recorded, cause,
        case when {{ costing_policy('costing_method') }} is null then 0 else difference end as difference,
        case when {{ costing_policy('costing_method') }} is null then 'no_method' else doubt end as doubt
    from averaged
    union all
    select {{ shared }}, source, quantity, recorded, 'price_differs' as cause, difference, null as doubt
    from {{ ref('int_purchase_costs') }}
    union all
    select
        {{ shared }}, null as suspects, null as quantity, recorded, 'added_differs' as cause,
        case when {{ is_kept('bills') }} then difference else 0 end as difference,
        case when difference <> 0 and not {{ is_kept('bills') }} then 'no_bills' end as doubt
    from {{ ref('int_added_costs') }}
)

select document as ref, item, date, expected, suspects, quantity, recorded, cause, difference, doubt
from valued
