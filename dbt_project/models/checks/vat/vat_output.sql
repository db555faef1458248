with items as materialized (
    select rate_name as ref, amount, documents, 'at_rate' as cause
    from {{ ref('int_vat_by_rate') }}
    where role = 'vat_output'
)

select *, 0 as unexplained from items
union all
{{ vat_remainder('vat_output', 'vat_3331_tie') }}
