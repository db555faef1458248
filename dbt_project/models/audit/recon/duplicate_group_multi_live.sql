-- A flagged document is already before a person, as a suspected duplicate.
with versions as (
    select * from {{ graph_nodes() }} as nodes
    where is_live and group_key is not null and status in ('pending', 'active', 'posted')
)

select
    (array_agg(ref order by intake_id desc))[1] as ref,
    max(intake_id) as current_version,
    {{ some_of('intake_id::text', 'intake_id') }} as live_versions,
    max(abs(amount)) as amount,
    count(*) - 1 as difference,
    'multi_live' as cause,
    null as doubt
from versions
group by group_key
union all
select
    'document graph' as ref, null as current_version, null as live_versions, 0 as amount, 0 as difference,
    null as cause, doubt
from {{ ref('int_graph_state') }}
-- A native book holds all of its documents, so a fresh graph with none proves as much.
where doubt is not null or {{ is_kept('native') }}
