with items as materialized (select * from {{ ref('int_bank_items') }}),

-- Most amounts occur once on each side, and whichever step pairs them, they are cleared.
amounts as materialized (
    select
        min(id) filter (where in_book) as book_id,
        min(id) filter (where not in_book) as bank_id,
        min(date) filter (where not in_book) as bank_date
    from items
    group by channel, amount
    having
        count(*) = 2 and not bool_or(is_later)
        and amount not in (select saved.amount from {{ current_rows('bank_matches') }} as saved)
)

select book.*, amounts.bank_id, amounts.bank_date
from items as book
inner join amounts on book.id = amounts.book_id
where
    abs(amounts.bank_date - book.date) <= book.window_days
    -- An earlier one may explain the opening balance.
    and book.date >= greatest({{ first_day_of_book() }}, lower(book.covered))
