{{ config(materialized='view') }}

with items as materialized (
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

certain as (
    select channel, bank_days[1] - book_days[1] as lag, window_days from series
    where cardinality(book_ids) = 1 and cardinality(bank_ids) = 1
    union all
    select channel, bank_date - date as lag, window_days from items
    where in_book and method = 'by_reference'
    union all
    select channel, bank_date - date as lag, window_days from {{ ref('int_bank_lone_pairs') }}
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
        unnest({{ align_function() }}(book_days, bank_days, {{ period_end() }}, window_days, coalesce(usual.lag, 0)))
            as position
    from series
    left join usual using (channel)
),

by_date as materialized (
    select book_id, bank_ids[position] as bank_id from aligned where position is not null
),

left_over as materialized (
    select * from ({{ unpaired('items', 'by_date') }}) as loose where method is null
),

-- When the bank is slow, dates alone may give one party's line to the next party's voucher.
mistaken as materialized (
    select
        stranded.id as stranded_id, line.id as line_id, taker.id as taker_id, later.id as later_id,
        stranded.description as stranded_party, taker.description as taker_party,
        line.description as line_text, later.description as later_text
    from (
        select *, date + generate_series(0, window_days) as day from left_over where in_book and not is_later
    ) as stranded
    inner join items as line
        on (stranded.channel, stranded.amount, stranded.day) = (line.channel, line.amount, line.date)
    inner join by_date on line.id = by_date.bank_id
    inner join items as taker on by_date.book_id = taker.id and stranded.description <> taker.description
    inner join left_over as later on (taker.channel, taker.amount) = (later.channel, later.amount)
    where not later.in_book and later.date - taker.date between 0 and taker.window_days
),

names as materialized (
    select party, {{ name_words('name') }} as words from (
        select party, unnest(array[party, known.name]) as name
        from (select distinct unnest(array[stranded_party, taker_party]) as party from mistaken) as involved
        left join {{ ref('stg_parties') }} as known using (party)
    ) as both_names
),

-- They change places only if the statement names each party on its own line, and not on the other.
swaps as materialized (
    select * from (
        select *, count(*) over (partition by stranded_id) + count(*) over (partition by line_id)
            + count(*) over (partition by later_id) = 3 as is_only_way
        from mistaken
        where {{ names_party('line_text', 'stranded_party') }} and not {{ names_party('line_text', 'taker_party') }}
            and {{ names_party('later_text', 'taker_party') }}
    ) as named
    where is_only_way
),

by_amount as (
    select book_id, bank_id from by_date where bank_id not in (select swaps.line_id from swaps)
    union all
    select unnest(array[stranded_id, taker_id]) as book_id, unnest(array[line_id, later_id]) as bank_id from swaps
),

{{ bank_step(['by_amount']) }}
