-- A bill that names no receipt or order takes its supplier's oldest receipts of the item.
with pools as materialized (
    select l.document, l.party, l.item from {{ ref('int_document_lines') }} as l
    where
        l.source = 'bills' and coalesce(l.goods_receipt, l.purchase_order) is null
        and l.record_no in (select matches.record_no from {{ ref('int_receipt_matches') }} as matches)
    union
    select document, party, item from {{ ref('stg_goods_receipts') }} where quantity < 0 and purchase_order is null
),

pooled as (
    select document, party, item from pools
    union all
    select document, party, item from {{ ref('stg_goods_receipts') }}
    where (party, item) in (select pools.party, pools.item from pools)
),

brought_in as (
    select party, document from {{ ref('int_documents') }} where date < {{ first_day_of_book() }}
    union all
    select party, document from {{ ref('stg_goods_receipts') }} where date < {{ first_day_of_book() }}
    union all
    select party, party as document from {{ ref('stg_openings') }} where {{ has_role(opened_by_party()) }}
)

select distinct null::bigint as entry_no, null as entry, cited as documents from {{ ref('document_citations') }}
union all
select distinct null::bigint as entry_no, null as entry, array[production_order] as documents
from {{ ref('order_citations') }}
union all
select null as entry_no, null as entry, array_agg(document) as documents from pooled group by party, item
union all
select null as entry_no, null as entry, array_agg(document) || party as documents from brought_in
where party is not null
group by party
union all
select entry_no, min(entry) as entry, array_remove(array_agg(distinct document) || max(own_number), null) as documents
from {{ ref('voucher_citations') }}
group by entry_no
