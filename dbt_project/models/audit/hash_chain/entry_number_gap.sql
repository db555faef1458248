select ref, number, previous_number, (number <> previous_number + 1)::integer as difference, 'gap' as cause
from ({{ chain_links('journal_entries', 'entry_no', 'reference') }}) as links
