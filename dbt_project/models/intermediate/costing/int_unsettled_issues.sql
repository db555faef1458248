{{ config(materialized='view') }}

select * from {{ ref('int_issue_averages') }}
where {{ is_unsettled('document') }}
