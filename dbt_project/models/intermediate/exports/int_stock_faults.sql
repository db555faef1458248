with printed as materialized (
    select * from {{ ref('int_stock_items') }}
),

items as (
    select * from printed where is_main
),

days as materialized (
    select
        l.item, coalesce(l.location, '') as location, l.posted_on,
        sum(coalesce(l.quantity_in, 0) - coalesce(l.quantity_out, 0)) as moved,
        (array_agg(l.document order by l.quantity_out desc nulls last))[1] as document
    from {{ reported('stock_lines') }} as l
    group by l.item, l.location, l.posted_on
),

-- Output is often taken in once, on the month's last day, after it was shipped.
made as (
    select distinct l.item from {{ reported('stock_lines') }} as l
    inner join {{ ref('int_postings') }} as p on l.document = p.entry and l.posted_on = p.date
    where l.quantity_in > 0 and p.amount < 0 and {{ has_role('wip', 'p.account') }}
),

dips as (
    select distinct on (item, location) item, location, posted_on, document, quantity
    from (
        select
            days.*, coalesce(opened.opening_quantity, 0)
            + sum(days.moved) over (partition by days.item, days.location order by days.posted_on) as quantity
        from days
        inner join printed as opened
            on opened.report = 'stock_ledger' and days.item = opened.item and days.location = opened.location
        where not opened.is_doubted and (opened.quantity < 0 or days.item not in (select made.item from made))
    ) as running
    where quantity < 0 and moved < 0 and {{ in_period('posted_on') }}
    order by item, location, posted_on
),

held as materialized (
    select
        item, min(report) as report, coalesce(min(unit), 'units') as unit, bool_or(is_doubted) as is_doubted,
        sum(quantity) as quantity, sum(closing) as closing,
        sum(closing) < 0 or (sum(quantity) = 0 and sum(closing) <> 0) as is_impossible,
        sum(quantity) < 0 as is_short
    from items
    group by item
)

select
    array['NEG-STOCK-QTY'] as feeds, items.item as ref, dips.document as entry, items.report,
    coalesce(nullif(items.location, ''), 'the warehouse') as location, items.unit, dips.posted_on as date,
    coalesce(dips.quantity, items.quantity) as quantity,
    coalesce(dips.quantity, items.quantity) * items.value_out / nullif(items.quantity_out, 0) as amount,
    (coalesce(dips.quantity, items.quantity) < 0 and not items.is_doubted)::integer as difference,
    case when dips.item is null then 'ends_below_zero' else 'falls_below_zero' end as cause,
    case when items.is_doubted then 'report_doubted' end as doubt
from items
left join dips on items.item = dips.item and items.location = dips.location
union all
select
    array['NEG-STOCK-VALUE'] as feeds, item as ref, null as entry, report, null as location, unit, null as date,
    quantity, closing as amount,
    -- A shortfall of quantity is reported as that.
    case when is_impossible and not is_doubted and is_short is not true then closing else 0 * closing end as difference,
    'impossible_value' as cause, case when is_doubted then 'report_doubted' end as doubt
from held
union all
select
    array['STOCK'] as feeds, item as ref, null as entry, report, null as location, unit, null as date, quantity,
    closing as amount, 0 as difference, 'in_stock' as cause, case when is_doubted then 'report_doubted' end as doubt
from held
where quantity <> 0 or closing <> 0
