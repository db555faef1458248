select distinct entry_no from {{ postings_on('result_clearing retained_earnings') }} as postings
where not is_opening
