{#- Checksum version 1, written apart from both the writer's and the database guard's, so that
    neither can vouch for itself. Columns are read from the catalogue: none can be left out. -#}

{#- A value's length, a colon and its text; or null. Only text can hold other than ASCII. -#}
{% macro checksum_field(alias, column) -%}
    {%- set value = alias ~ '.' ~ adapter.quote(column.name) -%}
    {%- set text = {
        'numeric': 'trim_scale(%s)::text',
        'date': "(%s - date '1970-01-01')::text",
        'timestamp with time zone': 'trim_scale(extract(epoch from %s) * 1000000)::text',
    }.get(column.dtype, '%s::text') | format(value) -%}
    {%- set length = 'length' if column.dtype in ('text', 'jsonb') else 'octet_length' -%}
    {%- set field = length ~ '(' ~ text ~ ")::text || ':' || " ~ text -%}
    {%- if column.dtype == 'boolean' -%}
        case {{ value }} when true then '4:true' when false then '5:false' end
    {%- elif column.dtype == 'numeric' -%}
        {#- Half of all amounts are 0, and most rates are 1. -#}
        case {{ value }} when 0 then '1:0' when 1 then '1:1' else {{ field }} end
    {%- else -%}
        {{ field }}
    {%- endif -%}
{%- endmacro %}

{% macro checksum_text(relation, alias, without=['checksum']) -%}
    concat(''
    {%- if execute -%}
    {%- for column in adapter.get_columns_in_relation(relation) if column.name not in without -%}
        , coalesce({{ checksum_field(alias, column) }}, '-')
    {%- endfor -%}
    {%- endif -%}
    )
{%- endmacro %}

{#- A null is left out, with its name. -#}
{% macro record_checksum_text(relation, alias) -%}
    concat('{{ relation.identifier | length }}:{{ relation.identifier }}'
    {%- if execute -%}
    {%- for column in adapter.get_columns_in_relation(relation) | sort(attribute='name')
        if column.name != 'checksum' -%}
        , case when {{ alias }}.{{ column.quoted }} is not null
            then '{{ column.name }}' || ({{ checksum_field(alias, column) }}) end
    {%- endfor -%}
    {%- endif -%}
    )
{%- endmacro %}

{% macro sha256(text) -%}
    encode(sha256(convert_to({{ text }}, 'UTF8')), 'hex')
{%- endmacro %}

{#- The caller's query for each table of records, in one union. -#}
{% macro each_record_table() -%}
    {%- set tables = graph.sources.values() | list if execute else [] -%}
    {%- for table in tables | sort(attribute='name') if 'records' in table.tags -%}
        {{ caller(api.Relation.create(table.database, table.schema, table.identifier)) }}
        {{ 'union all' if not loop.last }}
    {%- else %}
        select 1
    {%- endfor %}
{%- endmacro %}

{#- The last entry or event that a family's rules passed, if a sweep has shown that the bytes up to
    there are unchanged. A rule that reads this must say `resumes` in its YAML. -#}
{% macro passed_to(family, number) -%}
    nullif(current_setting('tieout.{{ family }}_{{ number }}', true), '')::bigint
{%- endmacro %}

{#- With `before`, as many of the rows that were passed, for a rule that compares neighbours. -#}
{% macro is_unverified(family, column, before=0) -%}
    {%- set last = passed_to(family, column.split('.')[-1]) -%}
    ({{ column }} is null or {{ column }} >= (select coalesce({{ last }} + {{ 1 - before }}, '-9223372036854775808')))
{%- endmacro %}

{% macro is_unverified_record(relation, alias) -%}
    {%- set firsts = "nullif(current_setting('tieout.hash_chain_records', true), '')::jsonb" -%}
    ({{ alias }}.record_no is null or (
        {{ alias }}.record_no
        >= (select coalesce(({{ firsts }} ->> '{{ relation.identifier }}')::bigint, '-9223372036854775808'))
        and {{ is_unverified('hash_chain', alias ~ '.event_no') }}
    ))
{%- endmacro %}
