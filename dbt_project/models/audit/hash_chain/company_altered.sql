{% set companies = source('ledger', 'companies') %}

select
    c.org as ref,
    ({{ sha256(checksum_text(companies, 'c')) }} is distinct from events.digest)::integer as difference,
    'altered' as cause
from {{ companies }} as c
left join {{ source('ledger', 'event_stream') }} as events
    on c.org = events.org and events.event_no = 1
where {{ in_scope('c.org') }}
