{{ config(materialized='view') }}

{% set is_any_settled = 'exists (select 1 from ' ~ ref('int_unsettled') ~ ')' %}

select * from {{ ref('int_postings_left') }}
where {{ is_any_settled }}
union all
select * from {{ ref('int_postings_cited') }}
union all
select * from {{ ref('int_postings') }}
where date >= (select case when {{ is_any_settled }} then {{ day_after_lock() }} else '-infinity' end)
