{#- The rows of a table of reports, for the reports that the period is tied to. -#}
{% macro reported(table) -%}
    (
        select stored.*, chosen.report_no, chosen.first_day, chosen.is_in_book, chosen.role
        from {{ report_rows(table) }} as stored
        inner join {{ ref('stg_reports') }} as chosen
            on (stored.report, coalesce(stored.part, ''), coalesce(stored.filter, ''), stored.from_date, stored.date)
                = (chosen.report, chosen.part, chosen.filter, chosen.from_date, chosen.date)
    )
{%- endmacro %}

{#- A report that runs past a locked month must not change that month's close. -#}
{% macro report_rows(table) -%}
    {{ current_rows(table, locked_at(period_end())) }}
{%- endmacro %}

{#- PN from PN0012 and PN26/0012, and 12 from each. Programs number each type of voucher by itself. -#}
{% macro voucher_series(number) -%}
    upper(coalesce(substring({{ number }} from '^[^0-9]*'), ''))
{%- endmacro %}

{% macro voucher_ordinal(number) -%}
    nullif(right(regexp_replace({{ number }}, '[^0-9]', '', 'g'), 30), '')::numeric
{%- endmacro %}

{% macro is_held_back(difference) -%}
    abs({{ difference }}) in (select held.amount from {{ ref('int_held_back') }} as held)
{%- endmacro %}

{% macro one_unit() -%}
    (select 0.1 ^ {{ company('minor_units') }})
{%- endmacro %}

{#- Compares figures of reports with the vouchers that should make them up, and names the suspects.

    figures:  figure (its key), readings (what the ledger may lawfully show, the usual one first),
              tolerance, since (earlier vouchers are not suspected), and any other columns
    postings: figure, entry_no, entry, date, amount

    Continues the caller's `with` list. `compared` has the figures' columns, with `recorded`,
    `expected`, `difference`, `suspects`, `entry` if one voucher stands out, and `stray` if just
    one on other accounts has the difference for its amount. -#}
{% macro compare_figures(figures, postings) -%}
figure_vouchers as materialized (
    select figure, entry_no, entry, max(date) as date, sum(amount) as amount from {{ postings }}
    group by figure, entry_no, entry
),

figure_gaps as materialized (
    select *, case when agrees or {{ is_held_back('recorded - expected') }} then 0 else recorded - expected end
        as difference
    from (
        select f.*, coalesce(t.amount, 0) as recorded, f.readings[1] as expected,
            (select min(abs(coalesce(t.amount, 0) - reading)) from unnest(f.readings) as reading) <= f.tolerance
                as agrees
        from {{ figures }} as f
        left join (select figure, sum(amount) as amount from figure_vouchers group by figure) as t using (figure)
        where f.readings[1] is not null
    ) as judged
),

figure_suspects as (
    select figure, bool_or(explains) as is_explained,
        {{ some_of('entry', 'date desc, entry_no desc') }} as suspects,
        case when count(*) = 1 or bool_or(explains) then (array_agg(entry order by date desc, entry_no desc))[1] end
            as entry
    from (
        select *, bool_or(explains) over (partition by figure) as has_better
        from (
            -- A voucher too many, or one on the wrong side.
            select v.*, least(abs(v.amount - g.difference), abs(2 * v.amount - g.difference)) <= g.tolerance as explains
            from figure_vouchers as v
            inner join figure_gaps as g on v.figure = g.figure
            where g.difference <> 0 and v.amount <> 0 and v.entry is not null and v.date >= g.since
        ) as tried
    ) as ranked
    where explains or not has_better
    group by figure
),

-- What these accounts lack may have been posted to others.
figure_strays as (
    select figure, {{ some_of('entry', 'entry') }} as suspects, case when count(*) = 1 then min(entry) end as entry
    from (
        select distinct g.figure, p.entry from figure_gaps as g
        inner join {{ ref('int_postings') }} as p on abs(g.difference) = abs(p.amount)
        where g.difference <> 0 and p.date >= g.since and not p.is_opening
            and not exists (select 1 from figure_vouchers as v where v.figure = g.figure and v.entry_no = p.entry_no)
    ) as alike
    group by figure
    having count(*) <= 3
),

compared as (
    select g.*, coalesce(s.entry, case when s.figure is null then strays.entry end) as entry,
        s.is_explained is true as is_explained, strays.entry as stray,
        coalesce(nullif(concat_ws(', ', strays.suspects, s.suspects), ''), 'none') as suspects
    from figure_gaps as g
    left join figure_suspects as s on g.figure = s.figure
    left join figure_strays as strays on g.figure = strays.figure and s.is_explained is not true
)
{%- endmacro %}
