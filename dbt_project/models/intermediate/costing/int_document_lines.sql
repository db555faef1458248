{% set shared = 'record_no, document, date, item, quantity, price, amount, discount, unit' %}

with lines as (
    select
        'bills' as source, {{ shared }},
        purchase_order, goods_receipt, price_approved_by, cost_type, production_order
    from {{ current_rows('bill_lines') }} as bill_lines
    where {{ is_unsettled('document') }}
    union all
    select
        'invoices' as source, {{ shared }},
        null as purchase_order, null as goods_receipt, null as price_approved_by, null as cost_type,
        null as production_order
    from {{ current_rows('invoice_lines') }} as invoice_lines
    where {{ is_unsettled('document') }}
),

stocked as (
    select item from {{ ref('stg_items') }} where account is not null
    union
    select item from {{ ref('int_stock_days') }}
)

select
    l.source, l.record_no, l.document, l.item, l.quantity, l.price, l.amount, l.unit, l.purchase_order,
    l.goods_receipt, l.price_approved_by, l.cost_type, l.production_order, types.cost_class, d.party,
    coalesce(l.discount, 0) as discount,
    coalesce(d.date, l.date) as date,
    coalesce(d.currency, {{ company('base_currency') }}) as currency,
    case when d.document is null then 1 else d.rate end as rate,
    d.document is not null as has_document,
    stocked.item is not null as is_stocked,
    coalesce(d.date, l.date) < {{ first_day_of_book() }} as is_carried
from lines as l
left join {{ ref('int_lined_documents') }} as d on l.source = d.source and l.document = d.document
left join {{ ref('stg_cost_types') }} as types on l.cost_type = types.cost_type
left join stocked on l.item = stocked.item
where coalesce(d.is_live, l.date <= {{ period_end() }})
