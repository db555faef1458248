{#- The postings on the VAT accounts, split into what documents explain and what was offset or paid. -#}
{% macro vat_lines_among(postings) -%}
    select
        a.role, p.entry_no, p.entry, p.date, p.document, p.is_opening, null as party,
        case a.role when 'vat_input' then p.amount else -p.amount end - coalesce(o.settled, 0) as amount,
        coalesce(o.settled, 0) as settled
    from {{ postings }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    left join {{ ref('int_vat_offsets') }} as o on p.entry_no = o.entry_no and p.line_no = o.line_no
    where {{ has_role('vat_input vat_output', 'p.account') }}
{%- endmacro %}
