{{ config(materialized='view') }}

select * from {{ ref('int_cost_balance_lines') }}
where {{ is_unsettled('production_order') }}
