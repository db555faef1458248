with law as (
    {{ pay_law('meal_cap meal_cap_lapsed') }}
)

select
    m.employee as ref, m.meal, m.month, law.meal_cap,
    greatest(m.meal - law.meal_cap, 0) as amount,
    0 as unexplained,
    case
        when m.meal > law.meal_cap and law.meal_cap_lapsed = 1 then 'above_lapsed_cap'
        when m.meal > law.meal_cap then 'above_cap'
    end as cause,
    case when law.meal_cap is null and m.meal <> 0 then 'no_cap' end as doubt
from {{ ref('int_pay_months') }} as m
left join law on m.month = law.month
where m.slips > 0 and m.month = {{ period_end() }}
