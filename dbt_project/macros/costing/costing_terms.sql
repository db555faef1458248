{% macro costing_policy(name) -%}
    (select value from {{ ref('stg_settings') }} where name = '{{ name }}')
{%- endmacro %}

{#- How far one rounded cost may be from the exact one, in the base currency. -#}
{% macro cost_rounding() -%}
    (select {{ rule_at_period_end('cost_rounding_minor_units') }} * 0.1 ^ {{ company('minor_units') }})
{%- endmacro %}

{% macro has_account_for(role) -%}
    (select count(*) > 0 from {{ ref('stg_accounts') }} where role = '{{ role }}')
{%- endmacro %}

{#- True if the book names a regime, and that regime's chart has no account for the role. -#}
{% macro regime_lacks(role) -%}
    (select coalesce(bool_and(role is distinct from '{{ role }}'), false) from {{ ref('stg_chart') }})
{%- endmacro %}

{#- Months of a straight-line schedule that are charged before the month in which `day` falls. -#}
{% macro months_charged(starts, months, day) -%}
    case when not isfinite({{ day }}) then 0 else greatest(0, least({{ months }},
        12 * (extract(year from {{ day }}) - extract(year from {{ starts }}))
        + extract(month from {{ day }}) - extract(month from {{ starts }})
        - case {{ costing_policy('depreciation_start') }}
            when 'month' then 0
            when 'next_month' then 1
            else (extract(day from {{ starts }}) - 1)
                / extract(day from date_trunc('month', {{ starts }}::timestamp) + interval '1 month -1 day')
        end
    )) end
{%- endmacro %}

{#- Null with nothing in stock. The cast keeps enough digits for a large quantity to multiply. -#}
{% macro average_cost(value, quantity) -%}
    ({{ value }})::numeric(60, 20) / nullif(greatest({{ quantity }}, 0), 0)
{%- endmacro %}

{% macro receipt_price() -%}
    case when kind in ('opening', 'purchase', 'output') and value > 0 then value / nullif(quantity, 0) end
{%- endmacro %}

{#- Aggregates, whose third element is the figure. The greatest array is that of the last move. -#}
{% macro latest_price() -%}
    max(array[date - date '1970-01-01', record_no, price]) filter (where price > 0)
{%- endmacro %}

{% macro latest_cost() -%}
    max(array[date - date '1970-01-01', record_no, value / nullif(quantity, 0)])
    filter (where is_costed and quantity < 0)
{%- endmacro %}

{% macro is_moving_average() -%}
    coalesce({{ costing_policy('costing_method') }} = 'moving_average', false)
{%- endmacro %}

{#- A periodic average prices a month's issues only when the month ends. -#}
{% macro awaits_costing(day) -%}
    ({{ day }} >= {{ period_start() }} and not {{ is_kept('finished_period') }} and not {{ is_moving_average() }})
{%- endmacro %}
