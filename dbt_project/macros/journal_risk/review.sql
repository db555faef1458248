{% macro risk_inputs() -%}
    norms as materialized (select * from {{ ref('int_risk_norms') }}),

    entries as not materialized (
        select *, {{ under_review('date') }} as is_under_review from {{ ref('int_risk_entries') }}
    )
{%- endmacro %}

{#- A habit of the whole book is no warning about one voucher, so only the largest few are listed. -#}
{% macro largest_flagged(judged) -%}
    select *, 0 as difference from {{ judged }} where cause is null
    union all
    select *, (row_number() over (order by amount desc, ref asc) <= {{ norm('most_findings') }})::integer
        as difference
    from {{ judged }} where cause is not null
{%- endmacro %}
