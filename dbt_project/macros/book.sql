{#- The current version of each row in a table of records. A lock cannot stop a change to a row
    that has no date, so a locked month reads such a table as it stood when it was locked. -#}
{% macro current_rows(table, as_at=none) -%}
    {%- if execute and 'undated' in graph.sources['source.tieout.ledger.' ~ table].tags -%}
        {%- set as_at = locked_at(period_end()) -%}
    {%- endif -%}
    (
        select * from {{ source('ledger', table) }} as stored
        where {{ in_scope('stored.org') }}{{ ' and stored.event_no < ' ~ as_at if as_at }} and not exists (
            select from {{ source('ledger', 'retirements') }} as retired
            where retired.org = current_setting('tieout.org', true)
                and retired.kind = '{{ table }}' and retired.retired_no = stored.record_no
                {{ 'and retired.event_no < ' ~ as_at if as_at }}
        )
    )
{%- endmacro %}

{#- The event that locked a day, or one beyond all events while it is open. -#}
{% macro locked_at(day) -%}
    (select coalesce(ledger.locked_at(current_setting('tieout.org', true), {{ day }}), 9e18::bigint))
{%- endmacro %}

{#- Opening balances lie under every lock, whatever the date of the rows that give them. -#}
{% macro opening_rows(table) -%}
    {{ current_rows(table, locked_at("date '0001-01-01'")) }}
{%- endmacro %}

{#- Filters on the account, not the role, so that the index on lines can serve it. -#}
{% macro has_role(roles, column='account') -%}
    {{ column }} = any(array(
        select code from {{ ref('stg_accounts') }}
        where role = any(string_to_array('{{ roles }}', ' '))
    ))
{%- endmacro %}

{#- Buying, making, selling and paying, which are nearly all of a journal. -#}
{% macro routine_roles() -%}
    bank ar_control ap_control inventory grni cogs wip direct_materials sales vat_input vat_output
{%- endmacro %}

{#- The rows of int_postings on the accounts of these roles, from the shortest model that has them all. -#}
{% macro postings_on(roles) -%}
    {%- set is_routine = roles.split() | select('in', routine_roles().split()) | list -%}
    (select * from {{ ref('int_postings' if is_routine else 'int_occasional_postings') }} where {{ has_role(roles) }})
{%- endmacro %}

{#- A rule's value on a day, from a CTE over stg_rules. Null where no row covers the day. -#}
{% macro rule_on(rules, day) -%}
    (select r.value from {{ rules }} as r where r.in_force @> {{ day }} order by r.precedence limit 1)
{%- endmacro %}

{% macro rule_at_period_end(rule) -%}
    {{ rule_on("(select * from " ~ ref('stg_rules') ~ " where rule = '" ~ rule ~ "')", period_end()) }}
{%- endmacro %}

{#- A document counts from its date. Cancelling it is a second move, the other way, so an earlier
    month does not change. Adds `direction` (1 or -1) and `moved_on`. -#}
{% macro moves(relation) -%}
    (
        select *, 1 as direction, date as moved_on from {{ relation }}
        where date <= {{ period_end() }}
        union all
        select *, -1 as direction, cancelled_on as moved_on from {{ relation }}
        where date <= {{ period_end() }} and cancelled_on is not null
    )
{%- endmacro %}

{% macro cancelled_on(row) -%}
    left join (
        select document, source, min(date) as cancelled_on from {{ current_rows('cancellations') }} as c
        where date <= {{ period_end() }} group by document, source
    ) as named on {{ row }}.document = named.document and {{ row }}.source = named.source
    left join (
        select document, min(date) as cancelled_on from {{ current_rows('cancellations') }} as c
        where date <= {{ period_end() }} and source is null group by document
    ) as unnamed on {{ row }}.document = unnamed.document
{%- endmacro %}

{#- Opposite for two entries that mirror each other line by line. That is how a correction is
    told from two unrelated errors of the same size. -#}
{% macro entry_signature(entry_no) -%}
    (
        select sum(hashtextextended(concat(l.account, ' ', l.party), 0) * (l.debit_base - l.credit_base))
        from {{ source('ledger', 'journal_lines') }} as l
        where l.org = current_setting('tieout.org', true) and l.entry_no = {{ entry_no }}
    )
{%- endmacro %}

{#- The first few of a group's references, for a message. -#}
{% macro some_of(reference, order_by) -%}
    array_to_string((array_agg({{ reference }} order by {{ order_by }}))[1:8], ', ')
    || case when count(*) > 8 then ', ...' else '' end
{%- endmacro %}

{#- Vietnam: ten digits whose last checks the others, with an optional branch, or a personal ID. -#}
{% macro is_valid_tax_code(code) -%}
    case
        when {{ code }} ~ '^[0-9]{12}$' then true
        when {{ code }} ~ '^[0-9]{10}([0-9]{3})?$' then
            substr({{ code }}, 3, 7) <> '0000000' and substr({{ code }}, 11) <> '000'
            and substr({{ code }}, 10, 1)::integer = 10 - (
                {%- for weight in [31, 29, 23, 19, 17, 13, 7, 5, 3] %}
                {{ '+' if not loop.first }} {{ weight }} * substr({{ code }}, {{ loop.index }}, 1)::integer
                {%- endfor %}
            ) % 11
        else false
    end
{%- endmacro %}

{#- Explainable: what a role's balance holds beyond `explained`, as one row with no amount. -#}
{% macro ledger_remainder(role, direction, explained) -%}
    {%- set gap = direction ~ ' * coalesce(sum(amount), 0) - coalesce((' ~ explained ~ '), 0)' -%}
    select 'ledger' as ref, 0 as amount, unexplained, 'ledger_differs' as cause from (
        select {{ in_base(gap) }} as unexplained
        from {{ ref('int_daily_postings') }} where {{ has_role(role) }}
    ) as remainder
    where unexplained <> 0 and {{ is_kept('role:' ~ role) }} and not {{ is_scheduled(role) }}
{%- endmacro %}

{% macro first_day_of_book() -%}
    (select carried_before from {{ ref('int_book_start') }})
{%- endmacro %}

{#- What is brought in was there the evening before. -#}
{% macro dated_for_statements(date, is_brought_in) -%}
    case when {{ is_brought_in }} and extract(day from {{ date }} + 1) <> 1 then {{ date }} - 1 else {{ date }} end
{%- endmacro %}
