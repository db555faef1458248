-- Most amounts occur once on each side, and whichever step pairs them, they are cleared.
with amounts as materialized (
    select min(id) filter (where in_book) as book_id, min(id) filter (where not in_book) as bank_id,
        min(date) filter (where not in_book) as bank_date
    from {{ ref('int_bank_items') }}
    group by channel, amount
    having count(*) = 2 and not bool_or(is_later or id in (select saved.id from {{ ref('int_bank_saved') }} as saved))
)

select book.*, amounts.bank_id, amounts.bank_date
from {{ ref('int_bank_items') }} as book
inner join amounts on book.id = amounts.book_id
left join {{ ref('int_bank_openings') }} as openings on book.channel = openings.channel
-- An earlier one may explain the opening balance.
where abs(amounts.bank_date - book.date) <= book.window_days and (book.date < openings.date) is not true
