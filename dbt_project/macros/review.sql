{#- The period or, in a sweep with none, the whole book so far. -#}
{% macro under_review(day) -%}
    {{ day }} between {{ review_start() }} and {{ period_end() }}
{%- endmacro %}

{% macro review_start() -%}
    (select coalesce({{ period() }}, '-infinity'))
{%- endmacro %}

{#- A threshold or a norm of this book, from the caller's CTE `norms`. -#}
{% macro norm(name) -%}
    (select {{ name }} from norms)
{%- endmacro %}

{#- Whether one figure is what a slip of the fingers makes of another: two digits swapped, the
    point moved, a digit dropped or added, or one wrong digit. Round sums are all one digit apart,
    so the last two need a figure that has at least four digits of its own. -#}
{% macro is_slip(keyed, meant) -%}
    (
        select a <> b and (
            rtrim(a, '0') = rtrim(b, '0') and abs(length(a) - length(b)) <= 3
            or exists (
                select from generate_series(1, greatest(length(a), length(b))) as place
                where
                    left(a, place - 1) || reverse(substr(a, place, 2)) || substr(a, place + 2) = b
                    or left(a, place - 1) || reverse(substr(a, place, 3)) || substr(a, place + 3) = b
                    or length(rtrim(b, '0')) >= 4 and (
                        left(a, place - 1) || substr(a, place + 1) in (b, left(b, place - 1) || substr(b, place + 1))
                        or left(b, place - 1) || substr(b, place + 1) = a
                    )
            )
        )
        from (
            select
                round(abs({{ keyed }}) * 10::numeric ^ places)::text as a,
                round(abs({{ meant }}) * 10::numeric ^ places)::text as b
            from greatest(min_scale({{ keyed }}), min_scale({{ meant }})) as places
        ) as digits
    )
{%- endmacro %}

{#- In how many places two amounts of one length differ. Null if they are too round to tell by. -#}
{% macro digits_apart(keyed, meant) -%}
    (
        select count(*) filter (where substr(a, place, 1) <> substr(b, place, 1))
        from (select trim_scale({{ keyed }})::text as a, trim_scale({{ meant }})::text as b) as digits
        cross join generate_series(1, length(a)) as place
        having bool_and(length(a) = length(b) and length(trim(both '-0' from b)) >= 5)
    )
{%- endmacro %}
