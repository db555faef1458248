select
    costs.document, costs.date, costs.production_order, costs.cost_type, costs.amount, types.cost_class,
    coalesce(types.cost_class = 'unabsorbed', false) as is_unabsorbed
from {{ current_rows('production_costs') }} as costs
left join {{ ref('stg_cost_types') }} as types on costs.cost_type = types.cost_type
where costs.date <= {{ period_end() }}
