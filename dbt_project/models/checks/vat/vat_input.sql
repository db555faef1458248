with items as materialized (
    select rate_name as ref, amount, documents, 'at_rate' as cause
    from {{ ref('int_vat_by_rate') }}
    where role = 'vat_input'
    union all
    select
        'not claimed' as ref, -sum(least(barred_vat, base_deductible_vat - claimed)) as amount,
        count(*) as documents, 'barred' as cause
    from {{ ref('int_input_vat') }}
    where {{ in_period('date') }} and barred_vat > 0 and claimed < base_deductible_vat
    having count(*) > 0
)

select *, 0 as unexplained from items
union all
{{ vat_remainder('vat_input', 'vat_133_tie') }}
