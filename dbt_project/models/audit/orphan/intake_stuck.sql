with waiting as (
    select *, floor(extract(epoch from {{ as_of_time() }} - updated_at) / 3600) as hours
    from {{ staged_documents() }} as documents
    where status in ('received', 'classified', 'pending', 'flagged') or (status = 'active' and is_postable)
)

select
    ref, intake_id, amount, hours, status,
    (updated_at < {{ as_of_time() }} - {{ rule_at_period_end('intake_stuck_hours') }} * interval '1 hour')::integer
        as difference,
    case
        when status = 'active' then 'not_posted'
        when status in ('pending', 'flagged') then 'not_reviewed'
        else 'not_read'
    end as cause
from waiting
