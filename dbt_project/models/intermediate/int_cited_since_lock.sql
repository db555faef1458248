with citations as (
    {% for table, columns in citing_columns().items() %}
        {% set named = columns + ['production_order'] * (table in order_tables()) %}
        select unnest(array[{{ named | join(', ') }}]) as document
        from {{ changed_since_lock(table) }} as since
        union all
    {% endfor %}
    {% for table in order_tables() if table not in citing_columns() %}
        select production_order from {{ changed_since_lock(table) }} as since
        union all
    {% endfor %}
    select reference from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and {{ entries_since_lock() }}
    union all
    select unnest(array[document, dimensions ->> 'order']) from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and {{ entries_since_lock() }}
)

select distinct document from citations
where document is not null and {{ day_after_lock() }} is not null
