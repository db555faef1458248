{{ config(materialized='view') }}

with returns as materialized (
    select * from {{ ref('int_stock_returns') }}
),

notes as materialized (
    select side, document, originals, total / nullif(net, 0) as with_vat from {{ ref('int_notes') }}
),

-- A return cites its note, or the cancelled document itself.
cited as materialized (
    select record_no, item, kind, document as source from returns
    union
    select r.record_no, r.item, r.kind, unnest(notes.originals) as source
    from returns as r
    inner join notes
        on r.document = notes.document
            and r.kind = case notes.side when 'receivable' then 'customer_return' else 'supplier_return' end
),

orders as materialized (
    select r.record_no, r.item, r.date, m.production_order
    from returns as r
    inner join {{ ref('stg_stock_moves') }} as m on r.record_no = m.record_no
    where r.kind in ('production_return', 'issue')
),

-- Goods may come back at a first cost that the month's costing later changed.
originals as materialized (
    select
        document, item, kind, production_order, min(date) as date,
        unnest(array[
            sum(value) filter (where value * direction >= 0 or quantity = 0),
            nullif(sum(value) filter (where quantity * direction > 0), 0)
        ]) / sum(quantity) filter (where quantity * direction > 0) as cost
    from {{ ref('stg_stock_moves') }}
    where
        kind in ('issue', 'sale', 'shortage', 'expense', 'purchase') and (
            document in (select cited.source from cited)
            or production_order in (select orders.production_order from orders)
        )
    group by document, item, kind, production_order
),

landed as (
    select goods_receipt, item, sum(amount) as amount from {{ current_rows('landed_costs') }} as landed_costs
    where date <= {{ period_end() }}
    group by goods_receipt, item
),

bought as (
    select
        m.bill, m.item,
        unnest(array[m.value, m.billed, m.billed + landed.amount * m.quantity / r.quantity]) / m.quantity as cost
    from {{ ref('int_receipt_matches') }} as m
    inner join {{ ref('stg_goods_receipts') }} as r on m.receipt = r.document and m.item = r.item and r.quantity > 0
    left join landed on m.receipt = landed.goods_receipt and m.item = landed.item
),

costs as (
    select c.record_no, c.source, o.cost
    from cited as c
    inner join originals as o
        on c.source = o.document and c.item = o.item
            and o.kind = case c.kind
                when 'customer_return' then 'sale' when 'supplier_return' then 'purchase' else c.kind
            end
    union all
    select r.record_no, o.document as source, o.cost
    from orders as r
    inner join originals as o on r.production_order = o.production_order and r.item = o.item and o.kind = 'issue'
    where o.date <= r.date
    union all
    select c.record_no, c.source, bought.cost
    from cited as c
    inner join bought on c.source = bought.bill and c.item = bought.item
    where c.kind = 'supplier_return'
    union all
    -- VAT that was not claimed is part of the cost.
    select
        r.record_no, coalesce(l.originals[1], l.document) as source,
        unnest(array[1, notes.with_vat]) * l.amount * l.rate / l.quantity as cost
    from returns as r
    inner join {{ ref('int_note_lines') }} as l on r.document = l.document and r.item = l.item
    inner join notes on l.side = notes.side and l.document = notes.document
    where r.kind = 'supplier_return' and l.side = 'payable' and l.effect = 'return' and l.quantity <> 0
    union all
    select r.record_no, o.document as source, o.price as cost
    from returns as r
    inner join {{ ref('stg_goods_receipts') }} as g on r.document = g.document and r.item = g.item
    inner join {{ ref('stg_purchase_orders') }} as o on g.purchase_order = o.document and r.item = o.item
    where r.kind = 'supplier_return' and o.currency = {{ company('base_currency') }}
)

select record_no, array_agg(distinct cost) as costs, min(source) as source
from costs
where cost is not null
group by record_no
