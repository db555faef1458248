with sides as (
    select table_name, event_no, row_count, 1 as side, digest
    from {{ ref('int_stored_batches') }}
    union all
    select subject, event_no, row_count, -1 as side, digest
    from {{ source('ledger', 'event_stream') }}
    where
        {{ in_scope() }} and event_type = 'records_added' and row_count is distinct from 0
        and {{ is_unverified('hash_chain', 'event_no') }}
)

select
    table_name as ref,
    event_no,
    coalesce(sum(row_count) filter (where side = 1), 0) as recorded,
    coalesce(sum(row_count) filter (where side = -1), 0) as expected,
    (count(digest) <> 2 or min(digest) <> max(digest))::integer as difference,
    'batch_differs' as cause
from sides
group by table_name, event_no
