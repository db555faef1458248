{#- The session settings tieout.org, tieout.period and tieout.as_of say what a view is about.
    Each is read in a subquery, so PostgreSQL works it out once and not per row. -#}

{#- The planner can estimate from the setting; the function raises if it names no company. -#}
{% macro in_scope(column='org') -%}
    {{ column }} = current_setting('tieout.org', true) and (select ledger.scoped_org() is not null)
{%- endmacro %}

{% macro period() -%}
    (nullif(current_setting('tieout.period', true), '') || '-01')::date
{%- endmacro %}

{#- The time is given in the company's own zone, so its first ten characters are the day. -#}
{% macro as_of_date() -%}
    coalesce(nullif(left(current_setting('tieout.as_of', true), 10), '')::date, current_date)
{%- endmacro %}

{% macro period_start() -%}
    (select coalesce({{ period() }}, date_trunc('month', {{ as_of_date() }})::date))
{%- endmacro %}

{% macro period_end() -%}
    (select coalesce(({{ period() }} + interval '1 month -1 day')::date, {{ as_of_date() }}))
{%- endmacro %}

{% macro in_period(column) -%}
    {{ column }} between {{ period_start() }} and {{ period_end() }}
{%- endmacro %}

{% macro company(column) -%}
    (select {{ column }} from {{ source('ledger', 'companies') }} where {{ in_scope() }})
{%- endmacro %}

{% macro in_base(amount) -%}
    round({{ amount }}, {{ company('minor_units') }})
{%- endmacro %}

{% macro minor_units_of(currency) -%}
    coalesce(
        (select jsonb_object_agg(c.currency, c.minor_units) from {{ ref('currencies') }} as c)
        -> {{ currency }}, '2'
    )::integer
{%- endmacro %}

{% macro is_kept(input) -%}
    (select '{{ input }}' = any(inputs) from {{ ref('int_inputs') }})
{%- endmacro %}

{% macro as_of_time() -%}
    (select coalesce(nullif(current_setting('tieout.as_of', true), '')::timestamptz, now()))
{%- endmacro %}
