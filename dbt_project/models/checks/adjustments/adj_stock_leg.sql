with notes as materialized (
    select * from {{ ref('int_notes') }}
),

-- Quantities are signed as the warehouse sees them: goods coming in are positive.
noted as (
    select
        document, item,
        min(date) as date,
        sum(amount * rate) as amount,
        bool_or(effect = 'return') as is_return,
        bool_or(effect = 'return' and quantity is null) as lacks_quantity,
        coalesce(sum(
            case when is_credit = (side = 'receivable') then quantity else -quantity end
        ) filter (where effect = 'return'), 0) as quantity
    from {{ ref('int_note_lines') }}
    where
        not is_carried_in
        and coalesce(item, '') not in (
            select items.item from {{ current_rows('items') }} as items where items.account is null
        )
    group by document, item
),

-- Goods turned away before they were billed, or sent back with a cancelled document, need no note.
without_note as (
    select document from {{ current_rows('goods_receipts') }} as receipts
    union
    select document from {{ ref('int_documents') }} where cancelled_on is not null
    except
    select document from notes
),

moved as (
    select
        document, item,
        min(date) as date,
        sum(direction * value) as amount,
        sum(quantity) as quantity
    from {{ ref('int_unsettled_moves') }}
    where
        date >= (select start.carried_before from {{ ref('int_book_start') }} as start)
        and (
            kind in ('customer_return', 'supplier_return')
            or (
                kind in ('purchase', 'sale')
                and document in (select notes.document from notes where not notes.is_credit)
            )
        )
        and document not in (select without_note.document from without_note)
    group by document, item
),

paired as (
    select
        noted.is_return, noted.lacks_quantity,
        coalesce(noted.document, moved.document) as ref,
        coalesce(noted.item, moved.item) as item,
        coalesce(noted.date, moved.date) as date,
        coalesce(noted.amount, moved.amount) as amount,
        coalesce(noted.quantity, 0) as on_note,
        coalesce(moved.quantity, 0) as in_stock
    from noted
    full join moved on noted.document = moved.document and noted.item = moved.item
),

judged as (
    select
        *,
        case
            -- A return written as a lump sum says only that something moved.
            when item is null
                then case when is_return and not bool_or(in_stock <> 0) over by_note then 'no_move' end
            when is_return is null and bool_or(is_return and item is null) over by_note then null
            when lacks_quantity then case when in_stock = 0 then 'no_move' end
            when on_note = in_stock then null
            when in_stock = 0 then 'no_move'
            when is_return and on_note * in_stock < 0 then 'wrong_way'
            when is_return then 'quantity_differs'
            when not is_return then 'price_only'
            when ref in (select notes.document from notes where notes.is_live) then 'not_on_note'
            else 'no_note'
        end as cause
    from paired
    window by_note as (partition by ref)
)

select
    ref, date, amount, cause,
    coalesce(item, 'goods') as item,
    abs(on_note) as returned,
    abs(in_stock) as moved,
    case when cause is null then 0 else 1 end as difference
from judged
