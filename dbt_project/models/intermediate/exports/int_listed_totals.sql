with invoices as materialized (
    select * from {{ ref('int_listed_invoices') }} where {{ in_period('day') }}
)

select
    array[case report when 'sales_vat_list' then 'VAT-OUTPUT' else 'VAT-INPUT' end] as feeds,
    case
        when vat_rate is null and other_rate then 'other rate'
        else coalesce(trim_scale(vat_rate) || '%', 'not subject')
    end as ref,
    null as party, count(distinct concat(company, ' ', invoice)) as documents, sum(vat) as amount,
    'listed_at_rate' as cause
from invoices
where not is_unclaimed or report = 'sales_vat_list'
group by 1, 2
union all
select
    array[case report when 'sales_vat_list' then 'ADJ-NET-AR' else 'ADJ-NET-AP' end] as feeds,
    invoice as ref, party, 1 as documents, net + vat as amount, 'listed_note' as cause
from invoices
where net < 0
