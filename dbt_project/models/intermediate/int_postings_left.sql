select * from {{ ref('int_postings') }}
where exists (select 1 from {{ ref('int_settled_entries') }}) and {{ is_unsettled_entry('entry_no') }}
