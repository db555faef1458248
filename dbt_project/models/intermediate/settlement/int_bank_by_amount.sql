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

by_amount as (
    select book_id, bank_ids[position] as bank_id from aligned where position is not null
),

{{ bank_step(['by_amount']) }}
