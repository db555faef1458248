{{ config(materialized='view') }}

with runs as materialized (
    select
        *,
        extract(year from date) as year,
        -- A locked run that shares no number with another can only have a gap before it.
        ({{ is_locked('date') }} and first_number < last_number) is true
        and (first_number <= max(last_number) over earlier) is not true
        and (last_number >= lead(first_number) over in_serial) is not true as is_sound
    from {{ ref('int_invoice_runs') }}
    window
        in_serial as (partition by serial, extract(year from date) order by first_number, last_number, date),
        earlier as (in_serial rows between unbounded preceding and 1 preceding)
),

issued as (
    -- A cancelled invoice keeps its number.
    select
        r.document, runs.serial, runs.year, runs.first_number + r.nth - 1 as number, min(r.date) as date,
        bool_or(coalesce(named.cancelled_on, unnamed.cancelled_on) is null) as is_live
    from runs
    cross join lateral unnest(runs.sources, runs.documents, runs.dates)
        with ordinality as r (source, document, date, nth)
    {{ cancelled_on('r') }}
    where not runs.is_sound
    group by r.document, runs.serial, runs.year, runs.first_number + r.nth - 1
),

-- An invoice whose posting was reversed may be posted again, as <document>~<n>, and is one invoice.
postings as (
    select
        *,
        row_number() over (
            partition by serial, year, number, split_part(document, '~', 1) order by is_live desc, document asc
        ) as nth
    from issued
)

select document, serial, year, number, date, 1::bigint as stands_for from postings where is_live or nth = 1
union all
select documents[1] as document, serial, year, first_number, dates[1] as date, 1 as stands_for from runs where is_sound
union all
select
    documents[cardinality(documents)] as document, serial, year, first_number + 1 as number, date,
    last_number - first_number as stands_for
from runs
where is_sound
