with settled as (
    select unnest(entries) as entry_no from {{ ref('int_document_groups') }} where group_no <> 0
)

select * from {{ ref('int_postings') }} as p
where
    exists (select 1 from {{ ref('int_document_groups') }}) and p.entry_no is not null
    and not exists (select 1 from settled where settled.entry_no = p.entry_no)
