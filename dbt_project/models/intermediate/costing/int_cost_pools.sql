{{ config(materialized='view') }}

with months as (
    select *, sum(amount) over (partition by role order by month) as balance from {{ ref('int_pool_months') }}
)

select
    role, coalesce(voucher, month) as ref, voucher as entry, month, accounts, amount as recorded,
    case when month <= max(month) filter (where balance = 0) over (partition by role) then 0 else amount end
        as difference,
    case when voucher is null then 'left_in_pool' else 'voucher_left_in_pool' end as cause
from months
