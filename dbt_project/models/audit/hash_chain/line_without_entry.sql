select 'entry ' || lines.entry_no as ref, sum(lines.debit_base) as amount, 1 as difference, 'no_header' as cause
from {{ source('ledger', 'journal_lines') }} as lines
where {{ in_scope('lines.org') }} and {{ is_unverified('hash_chain', 'lines.entry_no') }} and not exists (
    select 1 from {{ source('ledger', 'journal_entries') }} as entries
    where
        entries.org = current_setting('tieout.org', true) and entries.entry_no = lines.entry_no
        and {{ is_unverified('hash_chain', 'entries.entry_no') }}
)
group by lines.entry_no
