select distinct abs(sum(amount) over same) as amount
from {{ ref('int_drift_lines') }}
cross join lateral (values (role), (account), (account || ' ' || party)) as grouped (subject)
where subject <> '' and date < {{ period_start() }}
window same as (partition by subject)
