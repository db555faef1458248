with receipts as materialized (
    select * from {{ ref('stg_goods_receipts') }}
),

-- Goods bought on the bill alone enter stock under the bill's number.
bought_directly as (
    select document, item from {{ ref('int_unsettled_moves') }} where kind = 'purchase'
    except
    select document, item from receipts
),

claims as (
    select
        l.record_no, l.document as bill, l.date, l.party, l.item, l.purchase_order, l.goods_receipt,
        l.quantity, l.amount * l.rate as billed, l.is_carried
    from {{ ref('int_document_lines') }} as l
    left join {{ ref('int_received_items') }} as received on l.item = received.item
    left join bought_directly as direct on l.document = direct.document and l.item = direct.item
    where
        l.source = 'bills' and l.quantity > 0 and l.item is not null and direct.item is null
        and (l.is_stocked or received.item is not null or l.goods_receipt is not null)
        -- Receipts that were billed before the book starts are not listed.
        and (not l.is_carried or l.goods_receipt is not null)
    union all
    -- Goods sent back before any bill can no longer be billed.
    select
        null as record_no, null as bill, date, party, item, purchase_order, null as goods_receipt,
        -quantity as quantity, null as billed, is_carried
    from receipts
    where quantity < 0
),

lines_0 as materialized (
    select *, quantity as unmatched, row_number() over (order by date, bill, record_no, item) as line_no
    from claims
),

receipts_0 as materialized (
    select *, quantity as unmatched, row_number() over (order by date, document, item, purchase_order) as receipt_no
    from receipts
    where quantity > 0
),

{{ match_oldest_first(1, 'goods_receipt', 'document') }},

{{ match_oldest_first(2, 'case when goods_receipt is null then purchase_order end', 'purchase_order') }},

-- No later step reads the receipts that this one leaves.
-- noqa: disable=ST03
{{ match_oldest_first(3, 'case when coalesce(goods_receipt, purchase_order) is null then party end', 'party') }},

pieces as (
    select *, sum(quantity) over (partition by receipt_no order by line_no) as billed_so_far
    from (
        select * from pieces_1
        union all
        select * from pieces_2
        union all
        select * from pieces_3
    ) as steps
)

select
    l.record_no, l.bill, l.date, l.item, r.party, r.purchase_order, r.document as receipt, p.quantity,
    -- Rounded cumulatively, so that the pieces of a receipt add up to its value.
    {{ in_base('r.value * p.billed_so_far / r.quantity') }}
    - {{ in_base('r.value * (p.billed_so_far - p.quantity) / r.quantity') }} as value,
    l.billed * p.quantity / l.quantity as billed,
    p.quantity <> r.quantity as is_partial
from pieces as p
inner join lines_0 as l on p.line_no = l.line_no
inner join receipts_0 as r on p.receipt_no = r.receipt_no
where l.bill is not null
union all
select
    record_no, bill, date, item, party, purchase_order, null as receipt, unmatched as quantity, 0 as value,
    billed * unmatched / quantity as billed, false as is_partial
from lines_3
where unmatched > 0 and bill is not null and not is_carried
