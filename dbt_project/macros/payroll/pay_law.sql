{#- Payroll knows a month by its last day. -#}
{% macro pay_month(day, months_later=0) -%}
    (date_trunc('month', ({{ day }})::timestamp) + interval '{{ months_later + 1 }} month -1 day')::date
{%- endmacro %}

{% macro pay_start() -%}
    (select pay_start.starts_on from {{ ref('int_pay_start') }} as pay_start)
{%- endmacro %}

{#- The payslip's columns of contributions. Each has a rule of its name, with `_rate`. -#}
{% macro pay_contributions() -%}
    employee_social employee_health employee_unemployment
    employer_social employer_health employer_unemployment union_fee
{%- endmacro %}

{#- One row per month, one column per rule. Where two rows are in force, `reading` picks one. -#}
{% macro pay_law(rules, reading='newer') -%}
    select month
    {%- for rule in rules.split() %},
        (array_agg(value order by since {{ 'desc' if reading == 'newer' else 'asc' }})
            filter (where rule = '{{ rule }}'))[1] as {{ rule }}
    {%- endfor %}
    from {{ ref('int_pay_rules') }} group by month
{%- endmacro %}

{#- From a row with the arrays floors, rates and tax_below. Income under the first floor is free. -#}
{% macro banded_tax(income) -%}
    {%- set band = '[width_bucket(' ~ income ~ ', floors)]' -%}
    {{ in_base(
        'coalesce(tax_below' ~ band ~ ' + (' ~ income ~ ' - floors' ~ band ~ ') * rates' ~ band ~ ' / 100, 0)'
    ) }}
{%- endmacro %}

{#- A day as a number of months, so that subtracting two gives months of service. -#}
{% macro months_at(day) -%}
    (
        extract(year from {{ day }}) * 12 + extract(month from {{ day }})
        + (extract(day from {{ day }}) - 1) / extract(day from {{ pay_month(day) }})
    )
{%- endmacro %}
