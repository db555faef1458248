{{ config(materialized='view') }}

select * from {{ ref('stg_order_costs') }}
where is_unabsorbed and {{ is_unsettled('document') }}
