{#- Changes whenever anything that the document graph reads does. -#}
{% macro graph_mark() -%}
    concat_ws(
        ' ',
        (
            select count(*) from {{ source('ledger', 'journal_entries') }}
            where {{ in_scope() }} and reverses is not null
        ),
        (
            select sum(hashtextextended(row(
                intake_id, status, doc_type, source_ref, group_key, supersedes, cites, party, doc_date,
                trim_scale(amount), result_entry_id
            )::text, 0))
            from {{ source('intake', 'documents') }} where {{ in_scope() }}
        )
    )
{%- endmacro %}

{#- The graph's documents, or none if it cannot be relied on. -#}
{% macro graph_nodes() -%}
    (
        select * from {{ ref('document_graph') }}
        where {{ in_scope() }} and node is not null
            and (select state.doubt is null from {{ ref('int_graph_state') }} as state)
    )
{%- endmacro %}

{#- Documents that are staged, as the orphan rules name them. -#}
{% macro staged_documents() -%}
    (
        select *, coalesce(source_ref, file_name, 'intake ' || intake_id) as ref
        from {{ source('intake', 'documents') }} where {{ in_scope() }}
    )
{%- endmacro %}
