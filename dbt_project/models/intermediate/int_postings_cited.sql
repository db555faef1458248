select * from {{ ref('int_postings') }}
where entry_no = any((select cited_entries from {{ ref('int_unsettled') }})::bigint[]) and {{ is_locked('date') }}
union all
select * from {{ ref('int_postings') }}
where
    entry_no is null and {{ is_locked('date') }} and exists (select 1 from {{ ref('int_unsettled') }})
    and (not {{ has_role(opened_by_party()) }} or {{ is_unsettled('party') }})
