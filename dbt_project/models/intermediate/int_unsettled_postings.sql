{{ config(materialized='view') }}

select * from {{ ref('int_postings_left') }}
union all
select * from {{ ref('int_postings') }} where not exists (select 1 from {{ ref('int_settled_entries') }})
