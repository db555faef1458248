{{ config(materialized='view') }}

with recursive items as materialized (
    select * from {{ ref('int_bank_by_reference') }}
),

series as materialized (
    select
        channel, min(window_days) as window_days,
        array_agg(id order by id) filter (where in_book) as book_ids,
        array_agg(date order by id) filter (where in_book) as book_days,
        array_agg(id order by id) filter (where not in_book) as bank_ids,
        array_agg(date order by id) filter (where not in_book) as bank_days
    from items
    where method is null
    group by channel, amount
    having bool_or(in_book) and not bool_and(in_book)
),

recent as not materialized (
    select i.* from {{ ref('int_bank_items') }} as i
    inner join {{ ref('int_bank_recent') }} as latest on i.channel = latest.channel and i.date >= latest.since
),

single as materialized (
    select
        channel, amount, min(window_days) as window_days,
        min(date) filter (where not in_book) - min(date) filter (where in_book) as lag
    from recent
    group by channel, amount
    having count(*) = 2
),

-- The bank's present delay, from pairs that are not in doubt.
certain as (
    select channel, lag, window_days from single
    union all
    select channel, bank_date - date as lag, window_days from items
    inner join {{ ref('int_bank_recent') }} as latest using (channel)
    where
        in_book and method = 'by_reference' and date >= latest.since
        and not exists (select 1 from single where (single.channel, single.amount) = (items.channel, items.amount))
),

usual as (
    select channel, mode() within group (order by lag) as lag from certain
    where lag between 0 and window_days
    group by channel
),

aligned as (
    select
        bank_ids,
        unnest(book_ids) as book_id,
        unnest({{ align_function() }}(
            book_days, bank_days, {{ period_end() }}, window_days, coalesce(usual.lag, 0),
            coalesce(latest.since, '-infinity')
        )) as position
    from series
    left join {{ ref('int_bank_recent') }} as latest using (channel)
    left join usual using (channel)
),

by_date as materialized (
    select book_id, bank_ids[position] as bank_id from aligned where position is not null
),

left_over as materialized (
    select * from ({{ unpaired('items', 'by_date') }}) as loose where method is null
),

-- When the bank is slow, dates alone may give each party's line to the next party's voucher.
near as materialized (
    select
        book.id as book_id, line.id as bank_id, taker.id as taker_id, line.description as line_text,
        book.description as party, taker.description as taker_party
    from (
        select *, date + generate_series(0, window_days) as day from items
        where in_book and method is null and description is not null and (channel, amount) in (
            select stranded.channel, stranded.amount from left_over as stranded
            where stranded.in_book and not stranded.is_later
            intersect
            select spare.channel, spare.amount from left_over as spare where not spare.in_book
        )
    ) as book
    inner join items as line on (book.channel, book.amount, book.day) = (line.channel, line.amount, line.date)
    left join by_date on line.id = by_date.bank_id
    left join items as taker on by_date.book_id = taker.id
    where not line.in_book and line.method is null and (taker.id is null or book.description <> taker.description)
),

names as materialized (
    select party, {{ name_words('name') }} as words
    from (
        select party, unnest(array[party, known.name]) as name
        from (select distinct unnest(array[near.party, near.taker_party]) as party from near) as involved
        left join {{ ref('stg_parties') }} as known using (party)
    ) as both_names
),

-- A voucher claims a line only if the statement names its party there, and not the one that has it.
claims as materialized (
    select book_id, bank_id, taker_id from (
        select *, count(*) over (partition by book_id) + count(*) over (partition by bank_id) = 2 as is_only_way
        from near
        where {{ names_party('line_text', 'near.party') }} and not {{ names_party('line_text', 'taker_party') }}
    ) as named
    where is_only_way
),

-- Whoever loses a line claims another. All move along, if the last one takes a line that was left over.
chains as (
    select book_id as first_id, * from claims
    where taker_id is not null and book_id in (select left_over.id from left_over where not left_over.is_later)
    union
    select chains.first_id, claims.* from chains inner join claims on chains.taker_id = claims.book_id
),

moved as materialized (
    select book_id, bank_id from chains
    where first_id in (select ends.first_id from chains as ends where ends.taker_id is null)
),

by_amount as (
    select book_id, bank_id from by_date where bank_id not in (select moved.bank_id from moved)
    union all
    select book_id, bank_id from moved
),

{{ bank_step(['by_amount']) }}
