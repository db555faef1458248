with parts as (
    select
        case when is_opening or date < {{ period_start() }} then 'brought_forward' else role end as cause,
        case role when 'vat_output' then amount else -amount end as amount,
        case role when 'vat_output' then settled else -settled end as settled
    from {{ ref('int_vat_days') }}
),

items as (
    select cause, amount from parts
    union all
    select case cause when 'brought_forward' then cause else 'settled' end as cause, settled from parts
)

select
    replace(cause, '_', ' ') as ref,
    sum(amount) as amount,
    case when sum(amount) <> 0 then cause end as cause
from items
group by items.cause
