{{ config(materialized='view') }}

select employee, month from {{ ref('int_pay_obligations') }}
where kind = 'wages'
group by employee, month
having bool_and(coalesce(paid_on <= month, false))
