{{ config(materialized='view') }}

with recorded (doc_type, document, party, date, amount, cited) as (
    select 'bills', document, party, date, total * coalesce(rate, 1), null from {{ current_rows('bills') }} as b
    union all
    select 'bills', document, null, date, 0, unnest(array[goods_receipt, purchase_order])
    from {{ current_rows('bill_lines') }} as l
    union all
    select 'invoices', document, party, date, total * coalesce(rate, 1), null from {{ current_rows('invoices') }} as i
    union all
    select 'goods_receipts', document, party, date, value, purchase_order from {{ current_rows('goods_receipts') }} as g
)

select
    doc_type, document as ref, min(party) as party, min(date) as date,
    -- Nothing more is awaited for a settled one.
    case when {{ is_unsettled('document') }} then sum(amount) else 0 end as amount,
    array_remove(array_agg(distinct cited), null) as cites,
    doc_type = 'goods_receipts' and {{ is_unsettled('document') }} is not true as is_billed
from recorded as r
where
    -- A settled document can only matter as the counterpart of a staged one.
    ({{ is_unsettled('r.document') }} or exists (select 1 from {{ staged_documents() }} as staged))
    and not exists (
        select 1 from {{ current_rows('cancellations') }} as c
        where c.document = r.document and coalesce(c.source, r.doc_type) = r.doc_type
    )
group by doc_type, document
