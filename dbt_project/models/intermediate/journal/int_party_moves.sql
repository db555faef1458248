{{ config(materialized='view') }}

select * from {{ ref('int_party_vouchers') }}
where role <> all(array(select distinct reported.role from {{ ref('int_reported_debts') }} as reported))
union all
select * from {{ ref('int_party_reports') }}
