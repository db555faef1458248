with sheet as materialized (
    select *, meal - {{ rule_at_period_end('meal_cap') }} as taxable_meal from {{ ref('stg_payroll_lines') }}
)

select
    array['MEAL-PIT-BASE'] as feeds, employee as ref, who, greatest(taxable_meal, 0) as amount,
    case when taxable_meal > 0 then 'sheet_meal_above_cap' end as cause
from sheet
where meal is not null
union all
select
    array['EMPLOYER-COST-TOTAL'] as feeds, coalesce(department, 'total') as ref, null as who,
    sum(gross + coalesce(employer_insurance, 0) + coalesce(union_fee, 0)) as amount, 'sheet_cost' as cause
from sheet
group by department
