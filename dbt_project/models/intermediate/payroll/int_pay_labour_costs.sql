{{ config(materialized='view') }}

select
    costs.document as voucher, costs.amount,
    coalesce(costs.production_order, 'no order') as subject,
    {{ pay_month('costs.date') }} as bucket
from {{ current_rows('production_costs') }} as costs
left join {{ current_rows('cost_types') }} as types on costs.cost_type = types.cost_type
where
    coalesce(types.cost_class, costs.cost_type) = 'labour'
    and costs.date between {{ pay_start() }} and {{ period_end() }}
