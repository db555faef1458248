with items as materialized (
    select * from {{ ref('int_stock_items') }} where is_main and not is_doubted
),

-- An item is compared in its warehouse where the stock report knows that name, and else in all.
counted as materialized (
    select
        item, date, place, sum(quantity) as quantity, sum(book_quantity) as book_quantity,
        sum(value) - sum(book_value) as variance, count(location) > 0 as names_a_place,
        coalesce(sum(value) / nullif(sum(quantity), 0), sum(book_value) / nullif(sum(book_quantity), 0)) as price
    from (
        select
            *, case when lower(location) in (select lower(i.location) from items as i) then lower(location) end as place
        from {{ reported('count_lines') }} as lines
        where report = 'stock_count' and quantity is not null
    ) as placed
    group by item, date, place
),

moves as materialized (
    select item, coalesce(location, '') as location, posted_on,
        coalesce(quantity_in, 0) - coalesce(quantity_out, 0) as quantity
    from {{ reported('stock_lines') }} as lines
    where posted_on > (select min(counted.date) from counted)
),

-- What each warehouse held at the end of the day of a count. A summary shows only the month's last.
held as materialized (
    select
        days.date, items.item, lower(items.location) as place, min(items.closing / nullif(items.quantity, 0)) as price,
        items.quantity - coalesce(sum(moves.quantity) filter (where moves.posted_on > days.date), 0) as quantity
    from (select distinct date from counted) as days
    cross join items
    left join moves on items.item = moves.item and items.location = moves.location
    where days.date = {{ period_end() }} or {{ is_kept('report:stock_ledger') }}
    group by days.date, items.item, items.location, items.quantity
),

books as (
    select
        counted.date, counted.item, counted.place, sum(held.quantity) as quantity,
        array_agg(held.quantity) as by_warehouse, min(held.price) as price
    from counted
    inner join held
        on counted.date = held.date and counted.item = held.item and coalesce(counted.place, held.place) = held.place
    group by counted.date, counted.item, counted.place
),

posted as (
    select array_agg(distinct abs(amount)) as amounts from {{ ref('int_postings') }}
    where {{ has_role('inventory') }} and date >= (select min(counted.date) from counted) and not is_opening
),

compared as (
    select
        counted.*, coalesce(counted.price, books.price) as unit_cost, books.by_warehouse,
        -- The count may be of a part of the item's stock, which only its own sheet gives.
        books.item is null or (counted.place is null and counted.book_quantity < books.quantity and (
            counted.names_a_place or counted.book_quantity = any(books.by_warehouse)
        )) is true as by_its_sheet,
        books.quantity as reported,
        sum(counted.variance) over (partition by counted.date, sign(counted.variance)) as of_its_sign
    from counted
    left join books
        on counted.date = books.date and counted.item = books.item
            and coalesce(counted.place, '') = coalesce(books.place, '')
),

judged as (
    select
        *,
        case when by_its_sheet then book_quantity else reported end as in_books,
        quantity = any(by_warehouse || reported)
        or (item, quantity - reported) in (select moves.item, moves.quantity from moves)
        or (by_its_sheet and variance <> 0 and array[abs(variance), abs(of_its_sign)] && (select amounts from posted))
            as is_booked
    from compared
)

select
    item as ref, date, quantity, in_books,
    case
        when is_booked or quantity = in_books then 0
        else coalesce(nullif({{ in_base('(in_books - quantity) * unit_cost') }}, 0), in_books - quantity)
    end as difference,
    'count_not_booked' as cause
from judged
