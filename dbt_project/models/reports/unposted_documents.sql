select
    intake_id,
    coalesce(source_ref, file_name, 'intake ' || intake_id) as ref,
    case status when 'active' then 'approved' else status end as status,
    doc_date as date,
    amount
from {{ source('intake', 'documents') }}
where
    {{ in_scope() }}
    and status in ('received', 'classified', 'pending', 'flagged', 'active')
    and is_postable
    -- One with no date may belong to any month.
    and ({{ period() }} is null or coalesce(doc_date, '-infinity') <= {{ period_end() }})
order by intake_id
