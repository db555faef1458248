{#- Whether a check runs on its own tables, or is fed by exported reports, and its status if neither. -#}
{% macro gate_of(meta, family) -%}
{%- set gated = meta.get('phase') == 'close_gated' -%}
{%- set is_check = meta.get('kind') != 'rule' -%}
{%- set timing = ['finished_period'] * gated + ['entries'] * is_check -%}
{%- set timely = ['entries_in_period'] * gated -%}
{%- set reports = [] -%}
{%- for names in meta.get('reports', []) -%}
    {%- do reports.append('report:' ~ names.replace('|', '|report:')) -%}
{%- endfor -%}
{#- Statements bring the bank's tables, so those say nothing of how a book is kept. -#}
{%- set tables = [] -%}
{%- for name in ((meta.get('needs', []) + meta.get('wants', [])) | join('|')).split('|')
    if name and ':' not in name and name not in ('rails', 'bank_lines', 'statements', 'tax_codes') %}
    {%- do tables.append(name) -%}
{%- endfor -%}

with found as materialized (
    select
        {{ absent(meta.get('needs', [])) }} as lacking, {{ absent(timing) }} as early,
        {{ absent(meta.get('wants', [])) }} as wanted, {{ absent(timely) }} as untimely,
        {{ absent(reports) }} as unreported,
        not inputs && '{ {{- tables | join(',') -}} }' as keeps_none,
        cardinality({{ absent(meta.get('applies_to', [])) }}) = 0 as applies,
        false
        {%- for other, covering in meta.get('left_to', {}).items() %}
        or {{ is_checked(other, covering | join(' ')) }}
        {%- endfor %} as is_left,
        {{ is_check }} and ('skip:{{ family }}' = any(inputs)
            or ({{ meta.get('per_period', false) }} and not 'period' = any(inputs))) as is_skipped
    from {{ ref('int_inputs') }}
),

judged as materialized (
    select *,
        applies and not (is_skipped or is_left) and cardinality(early) = 0 as may_run,
        case
            when cardinality(lacking || wanted) = 0 or not keeps_none then null
            {%- if 'accounts' in meta %}
            when (select unused @> '{ {{- meta.accounts | join(',') -}} }' from {{ planned_late(ref('int_unused')) }})
                then 'unused'
            {%- endif %}
            -- It examines a table and proves no balance, and the reports stand in for that table.
            when {{ reports | length > 0 and 'fed_by' not in meta }} and cardinality(unreported) = 0 then 'not_kept'
        end as moot
    from found
)

select
    may_run and cardinality(lacking) = 0 as runs,
    may_run and is_reported as is_fed,
    case
        when is_skipped then 'skipped'
        when not applies or is_moot or is_left then 'not_applicable'
        else 'inconclusive'
    end as status,
    applies and not is_moot as applies,
    case when applies and not is_skipped and is_moot then moot end as moot,
    case
        when is_skipped or not applies or is_moot then '{}'
        when is_reported then early
        when keeps_none and cardinality(lacking) > 0 then lacking || early || wanted || untimely || unreported
        else lacking || early || wanted || untimely
    end as missing,
    case when moot is null then wanted || untimely else untimely end as wanting,
    untimely || unreported as fed_wanting
from (
    select *, moot is not null and cardinality(lacking) > 0 as is_moot,
        {{ 'fed_by' in meta }} and cardinality(unreported) < {{ reports | length }} as is_reported
    from judged
) as settled
{%- endmacro %}

{#- Those of the named inputs that the book lacks. Either half of `a|b` will do. -#}
{% macro absent(names) -%}
    array(
        select name from unnest('{ {{- names | join(',') -}} }'::text[]) as name
        where not string_to_array(name, '|') && inputs
    )
{%- endmacro %}

{#- A shared model whose long query is planned only if it is run. With an ordinality, PostgreSQL
    does not inline its function. -#}
{% macro planned_late(model) -%}
    {{ model }}() with ordinality
{%- endmacro %}
