{% set listed_at_start = "'bills', 'invoices', 'bill_lines', 'invoice_lines', 'goods_receipts', 'purchase_orders'" %}
{% set routine = listed_at_start ~ ", 'payments', 'receipts', 'allocations', 'stock_moves', 'production_costs'" %}

with posted as materialized (
    select unnest(array[document, own_number]) as document from {{ ref('voucher_citations') }}
    union
    -- Goods may be posted under their bill's number.
    select document from {{ ref('stg_goods_receipts') }}
    union
    select document from {{ ref('stg_purchase_orders') }}
),

amounts as (
    select document, date, unnest(array[total, base_vat]) as amount from {{ ref('int_documents') }}
    union all
    select document, date, amount from {{ ref('int_settlements') }}
    union all
    select document, date, sum(value) as amount from {{ ref('stg_stock_moves') }} group by document, date
),

matched as (
    select receipt, item, sum(quantity) as quantity from {{ ref('int_receipt_matches') }} group by receipt, item
),

received as (
    select document, item, sum(abs(quantity)) as quantity from {{ ref('stg_goods_receipts') }} group by document, item
),

-- Unless all of them name a party, the opening balances are tied in total.
openings as materialized (
    select coalesce(bool_and(party is not null and entry_no is null) and count(*) > 0, false) as are_by_party
    from (
        select party, entry_no from {{ ref('int_postings') }} where is_opening and {{ has_role(opened_by_party()) }}
        union all
        select party, null as entry_no from {{ ref('int_documents') }} where date < {{ first_day_of_book() }}
        union all
        select party, null as entry_no from {{ ref('stg_goods_receipts') }} where date < {{ first_day_of_book() }}
    ) as brought_in
)

select unnest(cited) as document from {{ ref('document_citations') }}
where
    source not in ({{ routine }}) or date > {{ period_end() }} or (
        date < {{ first_day_of_book() }}
        and not (source in ({{ listed_at_start }}) and (select openings.are_by_party from openings))
    )
union
select document from {{ ref('int_documents') }}
where date < {{ first_day_of_book() }} and currency <> {{ company('base_currency') }}
union
-- What no voucher cites is paired with other documents' vouchers, by its amount.
select document from {{ ref('document_citations') }} as c
where
    (date < {{ first_day_of_book() }}) is not true
    and not exists (select 1 from posted where posted.document = c.document)
union
select document from amounts
where (date, abs(amount)) in (
    select l.date, abs(l.amount) as amount from {{ ref('voucher_citations') }} as l
    where coalesce(l.cites, l.is_numbered_as) is null
)
union
select document from {{ ref('int_open_items') }}
where own_amount <> 0 or amount is distinct from 0
union
-- An earlier month end is revalued without what was then an advance.
select a.settlement as document
from {{ ref('int_allocations') }} as a
inner join {{ ref('int_settlements') }} as s on a.settlement = s.document
inner join {{ ref('int_documents') }} as d on a.document = d.document
where s.currency <> {{ company('base_currency') }} and s.date < d.date
union
-- What is left on a foreign balance is reported under its last document.
select document from (
    select document, rank() over (partition by side, party, currency order by date desc) as age
    from {{ ref('int_open_items') }}
    where currency <> {{ company('base_currency') }} and own_amount = 0 and not is_advance
) as paid_off
where age = 1
union
select document from {{ ref('int_settlements') }} as s
where not s.is_trade or not exists (select 1 from {{ ref('int_allocations') }} as a where a.settlement = s.document)
union
select document from {{ ref('int_input_vat') }}
where barred_vat > 0 or claimed > base_vat or base_deductible_vat < base_vat
union
select document from {{ ref('int_bill_claims') }} where cash_share > 0
union
select received.document from received
left join matched on received.document = matched.receipt and received.item = matched.item
where received.quantity is distinct from matched.quantity
union
select document from {{ ref('int_document_lines') }} where coalesce(cost_type, production_order) is not null
union
select m.document from {{ ref('stg_stock_moves') }} as m
left join {{ ref('stg_items') }} as items on m.item = items.item and {{ has_role('inventory', 'items.account') }}
where m.kind not in ('purchase', 'sale', 'issue', 'output') or items.item is null
union
select production_order as document from {{ ref('order_citations') }}
where date not between {{ first_day_of_book() }} and {{ period_end() }}
union
select production_order as document from {{ ref('int_order_movements') }}
group by production_order
having sum(amount) <> 0
union
select production_order as document from {{ ref('int_cost_balance_lines') }}
where role = 'wip'
group by production_order
having sum(amount) <> 0 or bool_or(is_opening)
union
-- Checks go by a book's habits, so the last example of each stays.
select (array_agg(document order by date desc))[1] as document from {{ ref('document_citations') }}
where date <= {{ period_end() }}
group by source, date < {{ first_day_of_book() }}
union
select (array_agg(d.document order by d.date desc))[1] as document
from {{ ref('int_lined_documents') }} as d
left join {{ ref('int_document_lines') }} as l on d.source = l.source and d.document = l.document
where d.is_live
group by d.source, d.kind, d.currency, l.document is null
