with changed as materialized (
    select jsonb_array_elements_text(nullif(current_setting('tieout.changed_subjects', true), '')::jsonb) as subject
),

entries as materialized (
    select entry_no, reference from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and entry_no > {{ at_lock('entry_no') }}
),

-- Rows that were since retired count too: their findings must be seen to clear.
cited as (
    {% for table, columns in citing_columns().items() %}
        select unnest(array[{{ columns | join(', ') }}]) as document from {{ source('ledger', table) }}
        where {{ in_scope() }} and event_no > {{ at_lock('event_no') }}
        union all
    {% endfor %}
    {% for subject, tables in [
        ('party', 'bills invoices payments receipts'),
        ('item', 'bill_lines invoice_lines goods_receipts purchase_orders stock_moves'),
    ] %}
        {% for table in tables.split() %}
            select document from {{ source('ledger', table) }}
            where
                {{ in_scope() }} and exists (select 1 from changed)
                and {{ subject }} in (select changed.subject from changed)
            union all
        {% endfor %}
    {% endfor %}
    select reference from entries
    union all
    select document from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and entry_no >= (select min(entries.entry_no) from entries)
)

select coalesce(array_agg(distinct document) filter (where document is not null), '{}') as documents from cited
