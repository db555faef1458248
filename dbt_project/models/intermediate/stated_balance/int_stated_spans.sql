with spans as materialized (
    select from_date, to_date, count(debit) + count(credit) > 0 as states_turnover
    from {{ ref('stg_stated_balances') }}
    where from_date <= {{ period_end() }}
    group by from_date, to_date
),

book as (
    select
        min(date) as first_day,
        max(date) as last_day,
        (select min(openings.date) from {{ ref('stg_openings') }} as openings) as opens_on
    from {{ ref('stg_daily_totals') }}
)

select
    spans.from_date, spans.to_date, book.first_day,
    {{ fiscal_year_of('spans.from_date') }} as year_start,
    -- Of a span that starts before the book, only the end can be compared.
    coalesce(spans.from_date >= book.opens_on, true) as is_inside,
    spans.states_turnover,
    spans.to_date > {{ period_end() }} and date_trunc('month', spans.to_date) > book.last_day as outruns_journal,
    date_trunc('month', book.first_day) > spans.from_date as precedes_journal
from spans
cross join book
where
    spans.to_date >= coalesce(book.opens_on - 1, book.first_day, '-infinity')
    -- A trial balance of the quarter or year serves a month that has none of its own.
    and (spans.to_date <= {{ period_end() }} or {{ period_end() }} not in (select ends.to_date from spans as ends))
