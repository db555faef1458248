{{ config(materialized='view') }}

select
    document as voucher, amount, coalesce(production_order, 'no order') as subject,
    {{ pay_month('date') }} as bucket
from {{ ref('stg_order_costs') }}
where cost_class = 'labour' and date >= {{ pay_start() }}
