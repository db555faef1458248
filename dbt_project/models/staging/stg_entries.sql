-- Amending a mirror reverses the old revision of a voucher. Neither half of that pair is business.
select entries.entry_no, entries.reference as entry, entries.entry_date as date, entries.reverses
from {{ source('ledger', 'journal_entries') }} as entries
where
    {{ in_scope('entries.org') }}
    and (entries.source_type <> 'import' or entries.reverses is null)
    and not exists (
        select 1 from {{ source('ledger', 'journal_entries') }} as reversals
        where
            reversals.org = current_setting('tieout.org', true)
            and reversals.source_type = 'import'
            and reversals.reverses = entries.entry_no
    )
