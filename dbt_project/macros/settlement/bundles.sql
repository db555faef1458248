{#- The lines of the other side that a `bundle` of lines could be. -#}
{% macro join_single(items) -%}
    inner join {{ items }} as single on (single.channel, single.amount) = (bundle.channel, bundle.amount)
    where single.in_book <> bundle.in_book and abs(single.date - bundle.date) <= single.window_days
        and (single.is_later = bundle.is_later or single.is_later = bundle.in_book)
{%- endmacro %}

{#- Several lines that share `key` pair with one line of the other side. -#}
{% macro pair_bundles(items, key) -%}
    {% set candidates %}
        select bundle.ids, bundle.in_book, single.id, abs(single.date - bundle.date) as distance
        from (
            select channel, in_book, array_agg(id order by id) as ids, sum(amount) as amount,
                max(date) as date, bool_or(is_later) as is_later
            from {{ items }} where {{ key }} is not null
            group by channel, in_book, {{ key }} having count(*) > 1
        ) as bundle
        {{ join_single(items) }}
    {% endset %}
    select case when in_book then member else id end as book_id,
        case when in_book then id else member end as bank_id
    from (
        select in_book, id, unnest(ids) as member
        from ({{ mutually_nearest(candidates, 'ids', 'id') }}) as nearest
    ) as members
{%- endmacro %}

{#- Some of a day's lines, or of another `span`'s, pair with one line of the other side. Every subset
    is tried, so a span with more than eight lines left is not: some sums would agree by chance. -#}
{% macro pair_subsets(items, span='date') -%}
    with masked as (
        select *, generate_series(1, (1 << size::integer) - 1) as mask from (
            select id, channel, in_book, date, amount, is_later, window_days, count(*) over day as size,
                min(id) over day as first_id,
                row_number() over (day order by id)::integer - 1 as place
            from {{ items }} window day as (partition by channel, in_book, {{ span }}, amount > 0)
        ) as sized
        where size between 2 and 8
    ),

    candidates as materialized (
        select {{ by_side('bundle', 'single') }}, row_number() over (
            order by abs(single.date - bundle.date), cardinality(bundle.ids), single.id, bundle.ids
        ) as preference
        from (
            select channel, in_book, max(date) as date, is_later, array_agg(id order by id) as ids,
                sum(amount) as amount
            from masked where (mask >> place) & 1 = 1
            group by channel, in_book, is_later, first_id, mask
            having count(*) > 1 and max(date) - min(date) <= min(window_days)
        ) as bundle
        {{ join_single(items) }}
    )

    select * from ({{ pair_first_choices('candidates') }}) as pairs
{%- endmacro %}

{#- Of the candidates (book_ids, bank_ids, preference), those that are the first choice of every line
    in them. -#}
{% macro first_choices(candidates) -%}
    select book_ids, bank_ids from {{ candidates }}
    where preference in (
        select preference from (
            select preference, preference = min(preference) over (partition by member) as is_first
            from (select preference, unnest(book_ids || bank_ids) as member from {{ candidates }}) as members
        ) as ranked
        group by preference having bool_and(is_first)
    )
{%- endmacro %}

{#- The same as pairs. Each line gets one partner, so a large batch stays linear. -#}
{% macro pair_first_choices(candidates) -%}
    with chosen as materialized ({{ first_choices(candidates) }})

    select unnest(book_ids) as book_id, bank_ids[cardinality(bank_ids)] as bank_id from chosen
    union
    select book_ids[1] as book_id, unnest(bank_ids) as bank_id from chosen
{%- endmacro %}

{#- The ids of a `bundle` and of its `single` partner, each under its own side. -#}
{% macro by_side(bundle, single) -%}
    case when {{ bundle }}.in_book then {{ bundle }}.ids else array[{{ single }}.id] end as book_ids,
    case when {{ bundle }}.in_book then array[{{ single }}.id] else {{ bundle }}.ids end as bank_ids
{%- endmacro %}

{#- Each line once for each rate, with the VAT that it would bear as a fee. -#}
{% macro with_vat(items) -%}
    select i.*, round(i.amount * rates.value / 100, scale(i.amount)) as vat
    from {{ items }} as i
    cross join unnest(array(select distinct value from {{ ref('stg_rules') }} where rule = 'vat_rate' and value > 0))
        as rates (value)
{%- endmacro %}
