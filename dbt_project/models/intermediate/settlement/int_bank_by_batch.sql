{{ config(materialized='view') }}

with items as materialized (
    select * from {{ ref('int_bank_by_group') }}
),

leftovers as materialized (select * from items where method is null),

purposes as (
    select distinct on (entry_no) entry_no, account from {{ ref('stg_lines') }}
    where entry_no in (select leftovers.entry_no from leftovers) and not {{ has_role('bank') }}
    order by entry_no asc, abs(amount) desc, account asc
),

-- A batch is told from the day's other lines by its account in the book, and by its text at the bank.
loose as materialized (
    select
        l.id, l.channel, l.in_book, l.date, l.amount, l.is_later, l.window_days, l.entry_no,
        coalesce(case
            when l.in_book then purposes.account
            when {{ speaks_of_fees('l.description') }} then 'fees'
            when {{ speaks_of_wages('l.description') }} then 'wages'
            else substring(upper(l.description) from '[[:alpha:]]+[^[:alpha:]]+[[:alpha:]]+')
        end, '') as theme
    from leftovers as l
    left join purposes on l.entry_no = purposes.entry_no
),

-- Each line is in the batches of its day, of two days with the day before or after, and of its month.
-- Wages are also in the batch of the nearest turn of a month.
days as (
    select
        channel, in_book, date,
        lag(date) over (partition by channel, in_book order by date) as day_before
    from loose
    group by channel, in_book, date
),

members as materialized (
    select
        loose.*, spans.reach, themes.is_themed,
        dense_rank() over (
            order by
                channel, in_book, loose.amount > 0, spans.reach, spans.since,
                -- The bank's days may lie on either side of the period end.
                loose.is_later and (in_book or spans.reach in (1, 3)),
                case when themes.is_themed then loose.theme end
        ) as batch
    from loose
    inner join days using (channel, in_book, date)
    cross join lateral (select date_trunc('month', date::timestamp + interval '15 days')::date as day) as turn
    cross join lateral (
        values (1, date), (2, date), (2, case when date - days.day_before <= 3 then days.day_before end),
        (3, date_trunc('month', date::timestamp)::date),
        (0, case when not in_book and loose.theme = 'wages' and abs(date - turn.day) <= loose.window_days
            then turn.day end)
    ) as spans (reach, since)
    cross join (values (true), (false)) as themes (is_themed)
    where
        spans.since is not null
        and (spans.reach < 3 or (not in_book and (loose.theme = 'fees' or not themes.is_themed)))
),

batches as materialized (
    select
        batch, channel, in_book, reach, is_themed, bool_and(is_later) as is_later, max(date) as date,
        min(window_days) as window_days, array_agg(id order by id) as ids, sum(amount) as amount, count(*) as size,
        count(distinct entry_no) as voucher_count
    from members
    group by batch, channel, in_book, reach, is_themed
),

-- A fault may lie among a batch's lines, so any one of them may be left out.
sums as materialized (
    select
        batch, channel, in_book, is_later, reach, is_themed, date, window_days, amount, size, voucher_count,
        null::bigint as left_out
    from batches
    union all
    select
        b.batch, b.channel, b.in_book, b.is_later, b.reach, b.is_themed, b.date, b.window_days,
        b.amount - m.amount as amount, b.size - 1 as size, b.voucher_count, max(m.id) as left_out
    from batches as b
    inner join members as m on b.batch = m.batch
    where b.size > 1 and (b.reach < 3 or b.is_themed)
    group by
        b.batch, b.channel, b.in_book, b.is_later, b.reach, b.is_themed, b.date, b.window_days, b.amount, m.amount,
        b.size, b.voucher_count
),

equal as (
    select
        book.batch as book_batch, bank.batch as bank_batch, book.left_out as book_left_out,
        bank.left_out as bank_left_out,
        row_number() over (
            order by
                num_nonnulls(book.left_out, bank.left_out), book.reach + bank.reach, abs(bank.date - book.date),
                -book.size - bank.size, book.batch, bank.batch, book.left_out, bank.left_out
        ) as preference
    from sums as book
    inner join sums as bank on book.channel = bank.channel and book.amount = bank.amount
    where
        book.in_book and not bank.in_book and (bank.is_later or not book.is_later)
        and (book.left_out is null or bank.left_out is null)
        and (abs(bank.date - book.date) <= book.window_days or (
            bank.reach = 3 and book.date between bank.date and {{ last_day_of_month('bank.date') }}
        ))
        -- Wrong amounts that cancel leave about as many lines on each side, which a batch does not.
        and (
            greatest(book.size, bank.size) >= 2 * least(book.size, bank.size)
            or (book.size <> bank.size and book.is_themed and bank.is_themed and book.size + bank.size > 5)
        )
        and (bank.reach < 3 or (bank.size > 1 and (book.size = 1 or book.voucher_count = 1)))
),

candidates as materialized (
    select
        array_remove(book.ids, equal.book_left_out) as book_ids,
        array_remove(bank.ids, equal.bank_left_out) as bank_ids, equal.preference
    from equal
    inner join batches as book on equal.book_batch = book.batch
    inner join batches as bank on equal.bank_batch = bank.batch
),

by_batch as materialized ({{ pair_first_choices('candidates') }}),

-- Batches that wanted the same line as a better one, which then lost it, go again.
rivals as materialized (
    select * from candidates
    where not (book_ids || bank_ids) && array(select unnest(array[p.book_id, p.bank_id]) from by_batch as p)
),

by_rival_batch as materialized ({{ pair_first_choices('rivals') }}),

{{ bank_step(['by_batch', 'by_rival_batch']) }}
