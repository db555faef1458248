select
    employee as ref, month, recorded, expected,
    case when doubt is null then gap else 0 end as difference,
    case when base = 0 then 'none_due' else 'contribution_differs' end as cause,
    base, corrections, doubt
from {{ ref('int_pay_contributions') }}
union all
select ref, month, recorded, expected, difference, cause, null as base, null as corrections, null as doubt
from {{ ref('int_pay_raised') }}
where kind = 'insurance' and {{ is_kept('obligations') }}
