with staged as materialized (
    select * from {{ staged_documents() }} as documents where status not in ('failed', 'rejected')
),

successors as (
    select supersedes as intake_id, bool_or(status = 'posted') as is_posted from staged group by supersedes
),

reversed as (
    select reverses as entry_no from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and reverses is not null
),

recorded (doc_type, document, party, date, amount, cited) as (
    select 'bills', document, party, date, total * coalesce(rate, 1), null from {{ current_rows('bills') }} as b
    union all
    select 'bills', document, null, date, 0, unnest(array[goods_receipt, purchase_order])
    from {{ current_rows('bill_lines') }} as l
    union all
    select 'invoices', document, party, date, total * coalesce(rate, 1), null from {{ current_rows('invoices') }} as i
    union all
    select 'notes', document, party, date, total * coalesce(rate, 1), original from {{ current_rows('notes') }} as n
    union all
    select 'goods_receipts', document, party, date, value, purchase_order from {{ current_rows('goods_receipts') }} as g
    {% for table in ['payments', 'receipts'] %}
        union all
        select '{{ table }}', document, party, date, amount * coalesce(rate, 1), null
        from {{ current_rows(table) }} as s
    {% endfor %}
),

settled as (
    select settlement, array_agg(distinct document) as documents from {{ current_rows('allocations') }} as a
    group by settlement
),

cancelled as (
    select document, array_agg(coalesce(source, 'any')) as sources from {{ current_rows('cancellations') }} as c
    group by document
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
    '{}'::text[] as settles,
    null::timestamptz as built_at, null::bigint as built_at_event, null::text as mark
from staged as s
left join successors on s.intake_id = successors.intake_id
left join reversed on s.result_entry_id = reversed.entry_no
union all
select
    r.doc_type || '/' || r.document as node,
    r.doc_type, r.document, min(r.party) as party, sum(r.amount) as amount, null as intake_id,
    'recorded' as status, null as group_key, min(r.date) as date,
    not coalesce(cancelled.sources && array['any', r.doc_type], false) as is_live,
    null as supersedes,
    array_remove(array_agg(distinct r.cited), null) as cites,
    coalesce(settled.documents, '{}') as settles,
    null as built_at, null as built_at_event, null as mark
from recorded as r
left join settled on r.document = settled.settlement and r.doc_type in ('payments', 'receipts')
left join cancelled on r.document = cancelled.document
group by r.doc_type, r.document, settled.documents, cancelled.sources
union all
select
    null as node, 'build' as doc_type, null as ref, null as party, null as amount, null as intake_id, null as status,
    null as group_key, null as date, null as is_live, null as supersedes, null as cites, null as settles,
    now() as built_at,
    (select max(event_no) from {{ source('ledger', 'event_stream') }} where {{ in_scope() }}) as built_at_event,
    {{ graph_mark() }} as mark
