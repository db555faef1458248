{{ config(materialized='view') }}

select * from {{ ref('int_cost_document_lines') }}
union all
select * from {{ ref('int_cost_balance_lines') }}
