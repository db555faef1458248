with items as materialized (
    select * from {{ ref('int_stock_items') }}
),

lines as materialized (
    select item, coalesce(location, '') as location, document, posted_on, quantity_in, value_in, quantity_out, value_out
    from {{ reported('stock_lines') }} as lines
    where not exists (select 1 from items where items.report = 'stock_ledger' and items.is_doubted)
),

-- With no ledger, an item's issues of the month are judged together.
issues as materialized (
    select item, location, document, posted_on, quantity_out, value_out, 'stock_ledger' as report from lines
    where quantity_out > 0
    union all
    select item, location, null as document, null as posted_on, quantity_out, value_out, report from items
    where is_main and not is_doubted and quantity_out > 0 and not exists (select 1 from lines)
),

averages as materialized (
    select
        item, location, opening / nullif(greatest(opening_quantity, 0), 0) as opening_cost,
        value_in / nullif(greatest(quantity_in, 0), 0) as receipt_cost,
        {{ average_cost('opening + value_in', 'opening_quantity + quantity_in') }} as here,
        {{ average_cost(
            'sum(opening + value_in) over (partition by item)',
            'sum(opening_quantity + quantity_in) over (partition by item)'
        ) }} as everywhere
    from items
    where report = (select min(issues.report) from issues)
),

prices as materialized (
    select item, unnest(array[opening_cost, receipt_cost, here]) as price from averages
    union
    select item, round(value_in / quantity_in, 2) as price from lines where quantity_in > 0
),

priced as (
    select
        issues.*, ranges.lowest, ranges.highest,
        {{ in_base('issues.quantity_out * averages.everywhere') }} as expected,
        least(
            abs(issues.value_out - issues.quantity_out * averages.here),
            abs(issues.value_out - issues.quantity_out * averages.everywhere)
        ) - issues.quantity_out * {{ one_unit() }} as off_average,
        -- Goods go back to their supplier at the price that they came in at.
        (issues.item, round(issues.value_out / issues.quantity_out, 2)) in (select p.item, p.price from prices as p)
            as is_at_a_receipt_price
    from issues
    inner join averages on issues.item = averages.item and issues.location = averages.location
    left join (select item, min(price) as lowest, max(price) as highest from prices group by item) as ranges
        on issues.item = ranges.item
),

judged as (
    select
        *,
        -- Any method of costing stays within the prices paid. A summary shows only their average.
        case when document is null then 0.25 else 0.02 end as leeway,
        -- In a book that plainly costs at the month's average, each issue must.
        avg((off_average <= 0.001 * expected)::integer) filter (where highest > 1.005 * lowest) over () >= 0.8
        and count(*) filter (where highest > 1.005 * lowest) over () >= 5 as is_periodic
    from priced
)

select
    coalesce(document, item) as ref, document as entry, report, item, quantity_out as quantity, posted_on as date,
    value_out as recorded, expected,
    case
        when expected is null or expected <= 0 then 0
        when value_out not between quantity_out * lowest * (1 - leeway) - {{ one_unit() }}
            and quantity_out * highest * (1 + leeway) + {{ one_unit() }} or value_out = 0 then value_out - expected
        when is_periodic and off_average > 0.01 * expected and not is_at_a_receipt_price then value_out - expected
        else 0
    end as difference,
    case
        when document is null then 'item_issued_off_cost'
        when value_out = 0 then 'issued_at_no_cost'
        else 'issued_off_cost'
    end as cause,
    null as doubt
from judged
union all
select
    report as ref, null as entry, report, null as item, null as quantity, null as date, 0 as recorded, 0 as expected,
    0 as difference, null as cause, 'report_doubted' as doubt
from items
where is_main and is_doubted
group by report
