with counted as materialized (
    select
        item, date, part, min(location) as location, sum(quantity) as quantity, sum(book_quantity) as book_quantity,
        sum(value) - sum(book_value) as variance,
        coalesce(sum(value) / nullif(sum(quantity), 0), sum(book_value) / nullif(sum(book_quantity), 0)) as price
    from {{ reported('count_lines') }} as lines
    where report = 'stock_count' and quantity is not null
    group by item, date, part, location
),

moves as materialized (
    select item, coalesce(location, '') as location, posted_on,
        coalesce(quantity_in, 0) - coalesce(quantity_out, 0) as quantity
    from {{ reported('stock_lines') }} as lines
),

-- What each warehouse held at the end of the day of a count. A summary shows only the month's last.
held as (
    select
        days.date, items.item, items.location, min(items.closing / nullif(items.quantity, 0)) as price,
        items.quantity - coalesce(sum(moves.quantity) filter (where moves.posted_on > days.date), 0) as quantity,
        array_agg(moves.quantity) filter (where moves.posted_on > days.date) as later
    from (select distinct date from counted) as days
    cross join {{ ref('int_stock_items') }} as items
    left join moves on items.item = moves.item and items.location = moves.location
    where
        items.is_main and not items.is_doubted
        and (days.date = {{ period_end() }} or {{ is_kept('report:stock_ledger') }})
    group by days.date, items.item, items.location, items.quantity
),

books as (
    select date, item, sum(quantity) as quantity, array_agg(quantity) as by_warehouse, min(price) as price
    from held
    group by date, item
),

adjusted as (
    select distinct held.date, held.item, held.quantity + unnest(held.later) as quantity from held
),

posted as materialized (
    select date, abs(amount) as amount from {{ ref('int_postings') }}
    where {{ has_role('inventory') }} and date >= (select min(counted.date) from counted) and not is_opening
),

judged as (
    select
        counted.*,
        coalesce(counted.price, books.price) as unit_cost,
        case
            when books.item is null or counted.book_quantity = any(books.by_warehouse) then counted.book_quantity
            else books.quantity
        end as in_books,
        counted.quantity = any(books.by_warehouse || books.quantity)
        or (counted.date, counted.item, counted.quantity) in (select a.date, a.item, a.quantity from adjusted as a)
        -- With no stock report, the journal shows that the difference was booked.
        or (books.item is null and counted.variance <> 0 and array[
            abs(counted.variance), abs(sum(counted.variance) over (partition by counted.date, sign(counted.variance)))
        ] && array(select posted.amount from posted)) as is_booked
    from counted
    left join books on counted.date = books.date and counted.item = books.item
)

select
    item as ref, date, quantity, in_books, (in_books - quantity) * unit_cost as amount,
    case
        when is_booked or quantity = in_books then 0
        else coalesce(nullif({{ in_base('(in_books - quantity) * unit_cost') }}, 0), in_books - quantity)
    end as difference,
    'count_not_booked' as cause
from judged
