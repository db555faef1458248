select ref, number, (prev_checksum <> previous_checksum)::integer as difference, 'broken' as cause
from ({{ chain_links('event_stream', 'event_no', "'event ' || event_no") }}) as links
