{% set others %}
    select * from {{ ref('int_postings') }} as p
    where not exists (select 1 from {{ ref('int_recent_vouchers') }} as recent where recent.entry_no = p.entry_no)
{% endset %}

select * from {{ ref('int_recent_vouchers') }}
union all
select * from ({{ voucher_totals(others) }}) as earlier
