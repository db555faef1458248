{#- An account and those above it, as rows of (ancestor, depth): 112 for 1121, and Expenses for
    Expenses:Rent. Listing them lets a join on the hierarchy be a plain equality. -#}
{% macro lineage(account) -%}
    lateral (
        select left({{ account }}, depth) as ancestor, depth
        from generate_series(1, length({{ account }})) as depth
        where depth = length({{ account }}) or {{ account }} ~ '^[0-9]\S*$'
            or substr({{ account }}, depth + 1, 1) = ':'
    )
{%- endmacro %}

{#- For each account of one relation, itself or the nearest above it among those of another. -#}
{% macro nearest_among(accounts, among) -%}
    select distinct on (own.account) own.account, up.ancestor
    from {{ accounts }} as own
    cross join {{ lineage('own.account') }} as up
    where up.ancestor in (select listed.account from {{ among }} as listed)
    order by own.account asc, up.depth desc
{%- endmacro %}

{#- A lost voucher moves two accounts, or a few. Lost opening balances move most of them. -#}
{% macro most_differ(differing, agreeing) -%}
    ({{ differing }} > greatest({{ agreeing }}, 2))
{%- endmacro %}

{#- Whether a voucher of the book's first day sets assets or debts against equity. -#}
{% macro starts_with_capital(accounts) -%}
    exists (
        select from {{ ref('stg_lines') }} as lines
        inner join {{ accounts }} as typed on lines.account = typed.code
        where lines.date = (select min(entries.date) from {{ ref('stg_entries') }} as entries)
        group by lines.entry_no
        having bool_or(typed.type = 'equity') and bool_or(typed.type in ('asset', 'liability'))
    )
{%- endmacro %}
