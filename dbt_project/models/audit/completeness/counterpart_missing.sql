with bands as materialized (
    select * from {{ ref('int_completeness_bands') }}
),

nodes as materialized (
    select * from (
        select doc_type, ref, party, date, amount, cites, false as is_billed, intake_id
        from {{ graph_nodes() }} as graph
        where is_live
        union all
        select *, null as intake_id from {{ ref('int_recorded_documents') }}
        where (select state.doubt is null from {{ ref('int_graph_state') }} as state)
    ) as documents
    where date <= {{ period_end() }} and not exists (select 1 from bands where bands.doubt = 'unknown_band')
),

-- A mirror knows nothing of what arrived after its last export.
known as (
    select least({{ period_end() }}, (
        select {{ pay_month('max(entry_date)') }} from {{ source('ledger', 'journal_entries') }}
        where {{ in_scope() }} and (
            select earliest.source_type = 'import' from {{ source('ledger', 'journal_entries') }} as earliest
            where {{ in_scope('earliest.org') }} and earliest.entry_no = 1
        )
    )) as until
),

-- A staged receipt that was posted is in the sub-ledger too, and counts once.
documents as materialized (
    select distinct on (pairs.pair, nodes.ref)
        pairs.pair, pairs.check_code, nodes.ref, nodes.party, nodes.date, nodes.amount, nodes.intake_id, nodes.cites
    from nodes
    inner join {{ ref('document_pairs') }} as pairs on nodes.doc_type = pairs.doc_type
    where nodes.intake_id is not null or (nodes.amount > 0 and {{ is_kept('bill_lines') }})
    order by pairs.pair, nodes.ref, nodes.intake_id
),

answered as materialized (
    select pairs.pair, unnest(nodes.cites || nodes.ref) as ref, nodes.intake_id is not null as is_staged
    from nodes
    inner join (select distinct pair, counterpart from {{ ref('document_pairs') }}) as pairs
        on nodes.doc_type = pairs.counterpart
    union all
    select 'receipt_without_bill' as pair, receipt as ref, false as is_staged from {{ ref('int_receipt_matches') }}
    union all
    select 'receipt_without_bill' as pair, ref, false as is_staged from nodes where is_billed
),

-- Staged documents have no lines to match by, so citing the same order is enough.
complete as (
    select pair, ref from answered where ref in (select documents.ref from documents)
    union
    select d.pair, d.ref
    from (select pair, ref, unnest(cites) as cited from documents where intake_id is not null) as d
    inner join answered on d.pair = answered.pair and d.cited = answered.ref and answered.is_staged
),

aged as (
    select d.*, bands.days as band, complete.ref is null as is_missing, (select known.until from known) - d.date as days
    from documents as d
    inner join bands on d.pair = bands.pair and bands.doubt is null
    left join complete on d.pair = complete.pair and d.ref = complete.ref
)

select
    ref, party, date, days, amount, intake_id, check_code,
    (is_missing and days >= band[1])::integer as difference,
    case when days >= band[3] then 'critical' when days >= band[2] then 'error' else 'warning' end as severity,
    pair as cause,
    null as doubt
from aged
union all
select
    subject as ref, null as party, null as date, null as days, 0 as amount, null as intake_id, null as check_code,
    0 as difference, null as severity, null as cause, doubt
from (
    select pair as subject, doubt from bands
    union all
    select 'document graph' as subject, doubt from {{ ref('int_graph_state') }}
) as doubts
-- A native book holds all of its documents, so a fresh graph with none proves as much.
where doubt is not null or (subject = 'document graph' and {{ is_kept('native') }})
