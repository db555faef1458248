{#- Explainable: what a VAT account took in the period beyond the caller's `items`. If the account's
    `tie` holds, that is VAT of other months, as for an invoice booked late. -#}
{% macro vat_remainder(role, tie) -%}
    select
        case when is_tied then 'other months' else 'ledger' end as ref,
        case when is_tied then amount else 0 end as amount, null as documents,
        case when is_tied then 'other_months' else 'ledger_differs' end as cause,
        case when is_tied then 0 else amount end as unexplained
    from (
        select
            {{ in_base('coalesce(sum(amount), 0) - (select coalesce(sum(amount), 0) from items)') }} as amount,
            not exists (select 1 from {{ ref(tie) }} where difference is distinct from 0) as is_tied
        from {{ ref('int_vat_lines') }}
        where role = '{{ role }}' and not is_opening and {{ in_period('date') }}
    ) as remainder
    where amount <> 0 and {{ is_kept('role:' ~ role) }}
{%- endmacro %}
