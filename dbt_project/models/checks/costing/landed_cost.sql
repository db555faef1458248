with shares as materialized (
    select document, date, goods_receipt, item, amount from {{ current_rows('landed_costs') }} as landed_costs
    where date <= {{ period_end() }}
),

documents as materialized (
    select * from {{ ref('int_lined_documents') }} where source <> 'invoices'
),

posted as materialized (
    select
        coalesce(document, entry) as document,
        coalesce(sum(amount) filter (where role = 'cogs'), 0) as expensed,
        bool_or(role = 'fixed_assets') and not bool_or(role = 'inventory') as is_for_an_asset
    from {{ ref('int_costing_lines') }}
    where role in ('cogs', 'fixed_assets', 'inventory')
    group by coalesce(document, entry)
),

charges as (
    select document, date, amount * rate as billed, 0 as spread, rate <> 1 as is_foreign
    from {{ ref('int_document_lines') }}
    where cost_class = 'landed'
    union all
    select document, date, duty, 0 as spread, false as is_foreign from {{ current_rows('customs') }} as customs
    where duty <> 0 and date <= {{ period_end() }}
    union all
    select document, date, net * rate as billed, 0 as spread, rate <> 1 as is_foreign from documents
    where source = 'notes' and is_live and document in (select shares.document from shares)
    union all
    select document, date, 0 as billed, amount, false as is_foreign from shares
),

per_document as materialized (
    select
        c.document, {{ in_base('sum(c.billed)') }} as billed, sum(c.spread) as spread,
        count(*) filter (where c.is_foreign) * {{ cost_rounding() }} as rounding,
        min(c.date) < {{ first_day_of_book() }} as is_carried,
        case
            when sum(c.billed) <> 0 then null
            when count(documents.document) > 0 then case when not {{ is_kept('bill_lines') }} then 'no_bill_lines' end
            when not {{ is_kept('customs') }} then 'no_customs'
        end as doubt
    from charges as c
    left join documents on c.document = documents.document and documents.source = 'bills'
    left join posted on c.document = posted.document
    where posted.is_for_an_asset is not true
    group by c.document
),

-- A bill for the goods themselves may add a price difference under the same number.
per_item as (
    select document, item, sum(spread) as spread, sum(added) as added
    from (
        select document, item, amount as spread, 0 as added, false as bills_the_item from shares
        where date >= {{ first_day_of_book() }}
        union all
        select document, item, 0 as spread, value, false as bills_the_item from {{ ref('stg_stock_moves') }}
        where kind = 'cost_added' and date >= {{ first_day_of_book() }}
        union all
        select bill, item, 0 as spread, 0 as added, true as bills_the_item from {{ ref('int_receipt_matches') }}
    ) as sides
    where {{ is_kept('stock_moves') }} and document in (select shares.document from shares)
    group by document, item
    having not bool_or(bills_the_item)
),

waiting as (
    select
        coalesce(sum(amount), 0)
        - (select coalesce(sum(d.billed - d.spread), 0) from per_document as d where not d.is_carried) as gap,
        coalesce(sum(amount), 0) as amount,
        string_agg(distinct account, ', ') as accounts
    from {{ ref('int_costing_lines') }}
    where role = 'landed_cost'
)

select
    document as ref, null as item, null as receipt, spread as recorded, billed as expected,
    case when is_carried or doubt is not null or abs(spread - billed) <= rounding then 0 else spread - billed end
        as difference,
    'not_spread' as cause, doubt
from per_document
union all
select
    i.document as ref, i.item, null as receipt, i.added as recorded, i.spread as expected,
    -- The share of goods that are already used may go to cost of sales.
    case
        when posted.expensed <> 0 and sum(i.spread - i.added) over (partition by i.document) = posted.expensed then 0
        else i.added - i.spread
    end as difference,
    'not_added' as cause, null as doubt
from per_item as i
left join posted on i.document = posted.document
union all
select
    s.document as ref, s.item, s.goods_receipt, s.amount as recorded, 0 as expected, s.amount as difference,
    'no_receipt' as cause, null as doubt
from shares as s
left join {{ ref('stg_goods_receipts') }} as r on s.goods_receipt = r.document and s.item = r.item
-- In the book's first month, the goods may have been received and billed before it starts.
where r.item is null and {{ is_kept('goods_receipts') }} and s.date >= {{ first_day_of_book() }} + interval '1 month'
union all
select
    accounts as ref, null as item, null as receipt, amount as recorded, 0 as expected, gap as difference,
    'left_waiting' as cause, null as doubt
from waiting
where amount <> 0 and gap <> 0
