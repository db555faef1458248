{{ config(materialized='view') }}

select * from {{ ref('int_cost_balance_lines') }}
where {{ is_unsettled_entry('entry_no') }}
