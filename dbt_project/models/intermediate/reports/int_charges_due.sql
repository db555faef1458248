{{ config(materialized='view') }}

with gaps as (
    select 'accumulated_depreciation' as role, ref, cause, -difference as due from {{ ref('fixed_asset_tie') }}
    where measure = 'accumulated depreciation'
    union all
    select 'prepaid' as role, ref, cause, difference as due from {{ ref('prepaid_tie') }}
),

accounts as materialized (
    select * from {{ ref('int_charge_accounts') }}
)

select
    {{ period_end() }} as date,
    coalesce(latest.account, usual.account) as account,
    g.role,
    -g.due as amount,
    null::text as party,
    case when g.cause = 'balance_differs' then g.ref end as document,
    null::text as currency,
    coalesce(latest.cost_account, usual.cost_account) as counter_account,
    null::text as counter_role
from gaps as g
left join accounts as latest on (g.role, g.ref) = (latest.role, latest.document) and g.cause = 'balance_differs'
left join accounts as usual on g.role = usual.role and usual.document is null
where g.due > 0 and g.cause in ('balance_differs', 'total_differs')
