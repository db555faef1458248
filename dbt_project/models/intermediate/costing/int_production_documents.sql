{{ config(materialized='view') }}

select * from {{ ref('int_production_moves') }}
where {{ is_unsettled('document') }}
