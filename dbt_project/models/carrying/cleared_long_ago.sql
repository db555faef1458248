with pairs as (
    select
        book.entry_no, book.line_no::bigint as line_no, bank.position as record_no, book.entry, book.date, book.amount,
        bank.description, recent.since - book.window_days as until, greatest(book.date, bank.date) as last_date,
        -- The last of each way stays, so that an account that has gone quiet is still reported on.
        row_number() over (partition by book.channel, book.amount > 0 order by book.id desc) as age
    from {{ ref('int_bank_matches') }} as m
    inner join {{ ref('int_bank_items') }} as book on m.id = book.id
    inner join {{ ref('int_bank_items') }} as bank on m.bank_ids = array[bank.id] and book.amount = bank.amount
    inner join {{ ref('int_bank_recent') }} as recent on book.channel = recent.channel
    where
        m.status = 'cleared' and book.line_no is not null
        -- An earlier one may explain the opening balance.
        and least(book.date, bank.date) >= greatest({{ first_day_of_book() }}, lower(book.covered))
)

select entry_no, line_no, record_no, entry, date, amount, description from pairs
where last_date < until and age > 1
