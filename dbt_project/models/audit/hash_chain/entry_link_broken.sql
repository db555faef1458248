select ref, number, (prev_checksum <> previous_checksum)::integer as difference, 'broken' as cause
from ({{ chain_links('journal_entries', 'entry_no', 'reference') }}) as links
