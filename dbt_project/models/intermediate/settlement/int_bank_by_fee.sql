{{ config(materialized='view') }}

with items as materialized (
    select * from {{ ref('int_bank_by_amount') }}
),

-- A day may hold many equal fees, so the first of them pairs with the first of their VAT, and so on.
loose as materialized (
    select
        id, channel, in_book, date, amount, is_later, window_days,
        row_number() over (partition by channel, in_book, date, amount order by id) as nth_of_day,
        row_number() over (partition by channel, in_book, amount order by id) as nth
    from items
    where method is null
),

taxed as ({{ with_vat('loose') }}),

bundles as materialized (
    select
        fee.channel, fee.in_book, fee.date, fee.is_later, fee.nth_of_day,
        fee.amount + vat.amount as amount, array[fee.id, vat.id] as ids,
        row_number() over (partition by fee.channel, fee.in_book, fee.amount + vat.amount order by fee.id) as nth
    from taxed as fee
    inner join loose as vat
        on
            (fee.channel, fee.in_book, fee.date, fee.vat, fee.nth_of_day)
            = (vat.channel, vat.in_book, vat.date, vat.amount, vat.nth_of_day)
),

near as (
    select {{ by_side('bundle', 'single') }}, 0 as distance
    from bundles as bundle
    {{ join_single('loose') }} and (single.date, single.nth_of_day) = (bundle.date, bundle.nth_of_day)
    union all
    select {{ by_side('bundle', 'single') }}, abs(single.date - bundle.date) + 1 as distance
    from bundles as bundle
    {{ join_single('loose') }} and single.nth = bundle.nth
),

candidates as materialized (
    select *, row_number() over (order by distance, book_ids, bank_ids) as preference from near
),

by_fee as materialized ({{ pair_first_choices('candidates') }}),

{{ bank_step(['by_fee']) }}
