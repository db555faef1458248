with items as materialized (
    select * from {{ ref('int_stock_items') }} where not is_doubted
),

totals as materialized (
    select report, item, min(from_date) as from_date, sum(opening) as opening, sum(closing) as closing from items
    group by report, item
),

summary as (
    select * from totals where report = 'stock_summary'
),

ledger as (
    select * from totals where report = 'stock_ledger'
),

earlier as materialized (
    select item, sum(closing) as closing, rank() over (order by report desc, from_date desc) as choice
    from {{ report_rows('stock_balances') }} as balances
    where filter is null and date + 1 = (select min(items.from_date) from items where items.is_main)
    group by report, from_date, item
),

opened as (
    select item, sum(opening) as opening from items where is_main and not is_filtered group by item
)

select item as ref, report, closing as recorded, opening + value_in - value_out as expected,
    closing - (opening + value_in - value_out) as difference, 'item_does_not_foot' as cause
from items
where closing + opening + value_in + value_out is not null
union all
-- A ledger may leave out the items that did not move.
select item as ref, 'stock_summary' as report, coalesce(summary.closing, 0) as recorded, ledger.closing as expected,
    coalesce(summary.closing, 0) - ledger.closing as difference, 'item_differs_from_ledger' as cause
from ledger
left join summary using (item)
where
    ledger.closing is not null and not (select bool_or(items.is_filtered) from items)
    and exists (select 1 from summary as coded inner join ledger as other on coded.item = other.item)
union all
select item as ref, 'stock_summary' as report, coalesce(opened.opening, 0) as recorded,
    coalesce(last.closing, 0) as expected, coalesce(opened.opening, 0) - coalesce(last.closing, 0) as difference,
    'item_opening_differs' as cause
from opened
full join (select item, closing from earlier where choice = 1) as last using (item)
where
    exists (select 1 from earlier) and (select count(any_item.opening) > 0 from opened as any_item)
    and not exists (select 1 from {{ ref('int_held_back') }})
