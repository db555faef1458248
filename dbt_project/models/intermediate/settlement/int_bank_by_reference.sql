{{ config(materialized='view') }}

with items as materialized (
    select *, null::text as method, null::bigint[] as bank_ids, null::date as bank_date, null::numeric as bank_amount
    from {{ ref('int_bank_items') }} as i
    where not exists (
        select from (select unnest(array[id, bank_id]) as id from {{ ref('int_bank_lone_pairs') }}) as lone
        where lone.id = i.id
    )
),

saved as materialized (select * from {{ ref('int_bank_saved') }}),

by_hand as materialized (
    select book.id as book_id, bank.id as bank_id
    from saved as book
    inner join saved as bank on book.match = bank.match
    where book.in_book and not bank.in_book
),

after_hand as materialized ({{ unpaired('items', 'by_hand') }}),

by_reference as materialized ({{ pair_by_reference('after_hand', same_amount=true) }}),

{{ bank_step(['by_hand', 'by_reference']) }}
