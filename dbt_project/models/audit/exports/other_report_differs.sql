-- The differences come from the models that feed it.
select report as ref, 0 as difference, null as cause
from {{ ref('int_report_ties') }}
where 'other_report_differs' = any(feeds)
