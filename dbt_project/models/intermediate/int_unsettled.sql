with changed as materialized (
    select jsonb_array_elements_text(nullif(current_setting('tieout.changed_subjects', true), '')::jsonb) as subject
),

citations as (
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
    select document from {{ ref('int_cited_since_lock') }}
),

cited as materialized (select document from citations where document is not null),

-- A group that anything new has cited is no longer settled.
groups as materialized (
    select * from {{ ref('int_document_groups') }}
    where group_no = any(0 || array(
        select distinct members.group_no
        from (select g.group_no, unnest(g.documents) as document from {{ ref('int_document_groups') }} as g) as members
        where members.group_no <> 0 and members.document in (select cited.document from cited)
    ))
)

select
    {{ at_lock('entry_no') }} as last_entry,
    array(
        select cited.document from cited
        union
        select unnest(groups.documents) from groups
    ) as documents,
    array(select unnest(groups.entries) from groups) as entries,
    array(select unnest(groups.entries) from groups where groups.group_no <> 0) as cited_entries
where exists (select 1 from {{ ref('int_document_groups') }})
