with counts as materialized (
    select document, item, date, coalesce(location, '') as location, sum(quantity) as quantity
    from {{ current_rows('stock_counts') }} as stock_counts
    where date between {{ first_day_of_book() }} - 1 and {{ period_end() }}
    group by document, item, date, coalesce(location, '')
),

sheets as (
    select document, item, min(date) as date from counts group by document, item
),

-- An adjustment counts from the day of the count that it cites, even if it was booked later.
adjustments as materialized (
    select
        m.document, m.item, m.location, m.quantity, m.value, m.date as booked_on, least(m.date, sheets.date) as date,
        sheets.item is null and m.date >= {{ first_day_of_book() }} as is_uncounted
    from {{ ref('stg_stock_moves') }} as m
    left join sheets on m.document = sheets.document and m.item = sheets.item
    where m.kind in ('surplus', 'shortage')
),

moves as (
    select item, location, date, quantity, value from {{ ref('int_stock_days') }}
    union all
    select item, location, booked_on, -quantity as quantity, -value as value from adjustments
    union all
    select item, location, date, quantity, value from adjustments
),

timeline as (
    select
        *,
        sum(moved) over (partition by item, location order by date) as at_location,
        sum(moved) over (partition by item order by date) as everywhere,
        sum(value) over (partition by item order by date) as worth
    from (
        select null as document, item, location, date, null as counted, quantity as moved, value from moves
        union all
        select document, item, location, date, quantity as counted, 0 as moved, 0 as value from counts
    ) as events
),

-- A sheet that names no location for an item covers them all.
compared as (
    select
        *,
        case when bool_and(location = '') over (partition by document, item) then everywhere else at_location end
            as in_book
    from timeline
    where document is not null
)

select
    document as ref, item, date, counted, in_book,
    counted - in_book as variance,
    (counted - in_book) * worth / nullif(everywhere, 0) as amount,
    (counted <> in_book)::integer as difference,
    'count_differs' as cause
from compared
union all
select
    document as ref, item, min(date) as date, null as counted, null as in_book, sum(quantity) as variance,
    sum(value) as amount, 1 as difference, 'not_counted' as cause
from adjustments
where is_uncounted
group by document, item
having sum(quantity) <> 0
