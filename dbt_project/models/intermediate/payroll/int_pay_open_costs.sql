{{ config(materialized='view') }}

select * from {{ ref('int_pay_labour_costs') }}
where {{ is_unsettled("nullif(subject, 'no order')") }}
