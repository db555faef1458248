{% for table in order_tables() %}
    select production_order, {{ 'null::date as date' if table == 'production_orders' else 'date' }}
    from {{ current_rows(table) }} as {{ table }}
    where production_order is not null
    union
{% endfor %}
select dimensions ->> 'order' as production_order, entry_date as date
from {{ source('ledger', 'journal_lines') }}
where {{ in_scope() }} and dimensions ->> 'order' is not null
