{% set since = "nullif(current_setting('tieout.lock_event_no', true), '')::bigint" %}

with entries as materialized (
    select entry_no, reference from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and entry_no > nullif(current_setting('tieout.lock_entry_no', true), '')::bigint
),

-- Rows that were since retired count too: their findings must be seen to clear.
cited as (
    {% for table, columns in citing_columns().items() %}
        select unnest(array[{{ columns | join(', ') }}]) as document from {{ source('ledger', table) }}
        where {{ in_scope() }} and event_no > (select {{ since }})
        union all
    {% endfor %}
    select reference from entries
    union all
    select document from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and entry_no >= (select min(entries.entry_no) from entries)
)

select coalesce(array_agg(distinct document) filter (where document is not null), '{}') as documents from cited
