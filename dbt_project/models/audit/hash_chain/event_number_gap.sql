select ref, number, previous_number, (number <> previous_number + 1)::integer as difference, 'gap' as cause
from ({{ chain_links('event_stream', 'event_no', "'event ' || event_no") }}) as links
