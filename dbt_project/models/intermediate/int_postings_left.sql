select * from {{ ref('int_postings') }} where false
