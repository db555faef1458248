{% set events = source('ledger', 'event_stream') %}

select
    'event ' || e.event_no as ref,
    e.event_type,
    e.subject,
    (e.checksum <> {{ sha256(checksum_text(events, 'e')) }})::integer as difference,
    'altered' as cause
from {{ events }} as e
where {{ in_scope('e.org') }} and {{ is_unverified('hash_chain', 'e.event_no') }}
