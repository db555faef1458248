{{ config(materialized='view') }}

{% call(relation) each_record_table() %}
    select '{{ relation.identifier }}' as table_name, r.checksum, r.source_file, r.source_row,
        {{ sha256(record_checksum_text(relation, 'r')) }} as recomputed,
        {#- The first column that a table declares is what people know a row by. #}
        r.{{ adapter.quote(adapter.get_columns_in_relation(relation)[2].name) }}::text as label
    from {{ relation }} as r where {{ in_scope('r.org') }} and {{ is_unverified_record(relation, 'r') }}
{% endcall %}
