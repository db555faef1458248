{{ config(materialized='view') }}

select i.*, coalesce(lists.covered @> i.invoice_date, false) as is_on_portal
from {{ ref('int_invoice_vouchers') }} as i
left join {{ ref('stg_portal_lists') }} as lists on i.side = lists.side
where {{ within_a_year('i.date') }}
