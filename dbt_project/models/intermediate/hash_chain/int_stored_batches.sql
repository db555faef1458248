{{ config(materialized='view') }}

{% call(relation) each_record_table() %}
    select '{{ relation.identifier }}' as table_name, event_no, count(*) as row_count,
        {{ sha256("string_agg(checksum, '' order by record_no)") }} as digest
    from {{ relation }} as r where {{ in_scope() }} and {{ is_unverified_record(relation, 'r') }} group by event_no
{% endcall %}
