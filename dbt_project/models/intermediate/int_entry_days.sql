select entry_date as date, count(*) as entries, int8range(min(event_no), max(event_no), '[]') as events
from {{ source('ledger', 'journal_entries') }}
where {{ in_scope() }} and {{ may_be_open('entry_no') }} and {{ is_open('entry_date') }}
group by entry_date
