{#- Checksum version 1, written apart from both the writer's and the database guard's, so that
    neither can vouch for itself. Columns are read from the catalogue: none can be left out. -#}

{#- A field as three arguments of concat(), which is much quicker than joining them with ||. -#}
{% macro checksum_field(alias, column, mark="':'") -%}
    {%- set value = alias ~ '.' ~ adapter.quote(column.name) -%}
    {%- set text = {
        'numeric': 'trim_scale(%s)::text',
        'date': "(%s - date '1970-01-01')::text",
        'timestamp with time zone': 'trim_scale(extract(epoch from %s) * 1000000)::text',
    }.get(column.dtype, '%s::text') | format(value) -%}
    length({{ text }}), {{ mark }}, {{ text }}
{%- endmacro %}

{% macro checksum_text(relation, alias, without=['checksum']) -%}
    concat(''
    {%- if execute -%}
    {%- for column in adapter.get_columns_in_relation(relation) if column.name not in without -%}
        , {{ checksum_field(alias, column, "case when " ~ alias ~ "." ~ column.quoted ~ " is null then '-' else ':' end") }}
    {%- endfor -%}
    {%- endif -%}
    )
{%- endmacro %}

{% macro record_checksum_text(relation, alias) -%}
    concat('{{ relation.identifier | length }}:{{ relation.identifier }}'
    {%- if execute -%}
    {%- for column in adapter.get_columns_in_relation(relation) | sort(attribute='name') if column.name != 'checksum' -%}
        , case when {{ alias }}.{{ column.quoted }} is not null
            then concat('{{ column.name }}', {{ checksum_field(alias, column) }}) end
    {%- endfor -%}
    {%- endif -%}
    )
{%- endmacro %}

{% macro sha256(text) -%}
    encode(sha256(convert_to({{ text }}, 'UTF8')), 'hex')
{%- endmacro %}

{#- Every stored row of every table of records, current or not. -#}
{% macro stored_records(recompute=false) -%}
    {%- set tables = graph.sources.values() | list if execute else [] -%}
    {%- for table in tables | sort(attribute='name') if 'records' in table.tags -%}
        {%- set relation = api.Relation.create(table.database, table.schema, table.identifier) %}
        select '{{ table.name }}' as table_name, r.record_no, r.event_no, r.checksum
        {%- if recompute %},
            r.source_file, r.source_row, {{ sha256(record_checksum_text(relation, 'r')) }} as recomputed,
            {#- The first column that a table declares is what people know a row by. #}
            r.{{ adapter.quote(adapter.get_columns_in_relation(relation)[2].name) }}::text as label
        {%- endif %}
        from {{ relation }} as r where {{ in_scope('r.org') }}
        {{ 'union all' if not loop.last }}
    {%- else %}
        select 1
    {%- endfor %}
{%- endmacro %}

{#- Each row of a chain beside the one before it. -#}
{% macro chain_links(table, number, reference) -%}
    select {{ reference }} as ref, {{ number }} as number, prev_checksum,
        lag(checksum, 1, repeat('0', 64)) over (order by {{ number }}) as previous_checksum,
        lag({{ number }}, 1, 0::bigint) over (order by {{ number }}) as previous_number
    from {{ source('ledger', table) }} where {{ in_scope() }}
{%- endmacro %}
