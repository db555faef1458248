select * from {{ ref('int_postings') }}
where {{ is_unsettled_entry('entry_no') }}
