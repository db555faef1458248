{{ config(materialized='view') }}

select account, date as month, amount from {{ ref('int_result_months') }}
where is_earned and not is_brought_in
