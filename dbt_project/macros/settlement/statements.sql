{#- A statement that prints no balance at all is stored with zeros, which are no evidence. -#}
{% macro stated_balance(line) -%}
    case when {{ line }}.balance <> 0 or ({{ line }}.balance = 0 and (
        concat({{ line }}.rail, {{ line }}.source_sha256, {{ line }}.source_file) in (
            select distinct concat(others.rail, others.source_sha256, others.source_file)
            from {{ current_rows('bank_lines') }} as others where others.balance <> 0
        )
        or exists (
            select 1 from {{ current_rows('statements') }} as stated
            where stated.rail = {{ line }}.rail and {{ line }}.date between stated.from_date and stated.date
                and (stated.opening <> 0 or stated.closing <> 0)
        )
    )) then {{ line }}.balance end
{%- endmacro %}
