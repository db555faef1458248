with staged as materialized (
    select * from {{ staged_documents() }} as documents where status not in ('failed', 'rejected')
),

successors as (
    select supersedes as intake_id, bool_or(status = 'posted') as is_posted from staged group by supersedes
),

reversed as (
    select reverses as entry_no from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and reverses is not null
)

select
    'intake/' || s.intake_id as node,
    s.doc_type, s.ref, s.party, s.amount, s.intake_id, s.status, s.group_key,
    coalesce(s.doc_date, s.created_at::date) as date,
    -- A version that was replaced lives on for as long as both stand in the ledger.
    reversed.entry_no is null
    and (successors.intake_id is null or (s.status = 'posted' and successors.is_posted)) as is_live,
    'intake/' || s.supersedes as supersedes,
    s.cites,
    null::timestamptz as built_at, null::bigint as built_at_event, null::text as mark
from staged as s
left join successors on s.intake_id = successors.intake_id
left join reversed on s.result_entry_id = reversed.entry_no
union all
select
    null as node, 'build' as doc_type, null as ref, null as party, null as amount, null as intake_id, null as status,
    null as group_key, null as date, null as is_live, null as supersedes, null as cites,
    now() as built_at,
    (select max(event_no) from {{ source('ledger', 'event_stream') }} where {{ in_scope() }}) as built_at_event,
    {{ graph_mark() }} as mark
