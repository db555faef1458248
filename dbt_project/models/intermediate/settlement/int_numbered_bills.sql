{{ config(materialized='view') }}

with unsettled as materialized (select * from {{ ref('int_bill_numbers') }} where {{ is_unsettled('document') }})

select * from unsettled
union all
select * from {{ ref('int_locked_bills') }}
where supplier_number = any(array(select u.supplier_number from unsettled as u)) and not {{ is_unsettled('document') }}
