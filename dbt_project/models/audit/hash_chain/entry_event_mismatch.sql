with sides as (
    select event_no, entry_no::text as number, checksum, reference, 1 as side
    from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and {{ is_unverified('hash_chain', 'entry_no') }}
    union all
    select event_no, subject, digest collate "C" as checksum, null as reference, -1 as side
    from {{ source('ledger', 'event_stream') }}
    where {{ in_scope() }} and event_type = 'entry_posted' and {{ is_unverified('hash_chain', 'event_no') }}
)

select
    coalesce(min(reference), 'entry ' || number) as ref,
    abs(sum(side)) as difference,
    case when sum(side) > 0 then 'no_event' else 'no_entry' end as cause
from sides
group by event_no, number, checksum
