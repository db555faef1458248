{#- Many systems start each year's income and expense at zero with no closing entry, and move the
    result to one other account. Adds `reset`: the part of a stated gap that this explains. It
    explains nothing unless that one account takes up exactly what the others dropped. -#}
{% macro year_end_resets(gaps) -%}
dropped as (
    select *, case
        when coalesce(type, 'income') in ('income', 'expense') and closing_gap = -earlier_years
            then closing_gap else 0
    end as dropped
    from {{ gaps }}
),

taken_up as (
    select *, dropped = 0 and coalesce(type, 'equity') = 'equity' and closing_gap <> 0
        and closing_gap = -sum(dropped) over (partition by from_date, to_date) as takes_result
    from dropped
),

with_resets as (
    select *, case
        when count(*) filter (where takes_result) over (partition by from_date, to_date) <> 1 then 0
        when takes_result then closing_gap else dropped
    end as reset
    from taken_up
)
{%- endmacro %}
