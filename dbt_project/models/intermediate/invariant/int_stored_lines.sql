{{ config(materialized='view') }}

select lines.*, entries.reference, entries.event_no, entries.entry_date as header_date
from {{ source('ledger', 'journal_lines') }} as lines
inner join {{ source('ledger', 'journal_entries') }} as entries on lines.entry_no = entries.entry_no
where
    {{ in_scope('lines.org') }} and {{ is_unverified('invariant', 'lines.entry_no') }}
    and {{ in_scope('entries.org') }} and {{ is_unverified('invariant', 'entries.entry_no') }}
