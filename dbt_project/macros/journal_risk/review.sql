{#- The period or, in a sweep with none, the whole book so far. -#}
{% macro under_review(day) -%}
    {{ day }} between (select coalesce({{ period() }}, '-infinity')) and {{ period_end() }}
{%- endmacro %}

{#- A threshold or a norm of this book, worked out once. -#}
{% macro risk_norm(name) -%}
    (select {{ name }} from norms)
{%- endmacro %}

{% macro risk_inputs() -%}
    norms as materialized (select * from {{ ref('int_risk_norms') }}),

    entries as not materialized (select * from {{ ref('int_risk_entries') }})
{%- endmacro %}

{#- A habit of the whole book is no warning about one voucher, so only the largest few are listed. -#}
{% macro largest_flagged(judged) -%}
    select *, 0 as difference from {{ judged }} where cause is null
    union all
    select *, (row_number() over (order by amount desc, ref asc) <= {{ risk_norm('most_findings') }})::integer
        as difference
    from {{ judged }} where cause is not null
{%- endmacro %}
