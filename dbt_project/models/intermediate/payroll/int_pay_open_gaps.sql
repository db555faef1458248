{{ config(materialized='view') }}

select * from {{ ref('int_pay_labour_gaps') }}
where {{ is_unsettled("nullif(subject, 'no order')") }}
