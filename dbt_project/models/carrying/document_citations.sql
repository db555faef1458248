{% for table, columns in citing_columns().items() %}
    select
        '{{ table }}'::text as source, {{ columns[0] }}::text as document,
        array_remove(array[{{ columns | join(', ') }}], null) as cited,
        {{ 'null::date' if table == 'allocations' else 'date::date' }} as date
    from {{ current_rows(table) }} as {{ table }}
    {{ 'union all' if not loop.last }}
{% endfor %}
