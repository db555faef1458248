{% set is_moving = "coalesce(" ~ costing_policy('costing_method') ~ " = 'moving_average', false)" %}

-- A row with no quantity recosts the move of the same document, and takes that move's date.
with dated as (
    select
        record_no, document, item, kind, quantity, value,
        case
            when quantity = 0 and direction < 0 then min(date) over (partition by item, document, kind) else date
        end as date
    from {{ ref('stg_stock_moves') }}
    where kind not in ('transfer_in', 'transfer_out')
),

-- A span is a month for a periodic average, and a day for a moving one. A move that is undone in a
-- later span comes back at its recorded value, as a return does.
moves as materialized (
    select
        item, document, kind,
        case when {{ is_moving }} then date else date_trunc('month', date::timestamp)::date end as span,
        min(date) as date, min(record_no) as record_no, count(*) as row_count,
        sum(quantity) as quantity, sum(value) as value,
        kind in ('issue', 'sale', 'shortage', 'expense') and sum(quantity) <= 0 as is_costed
    from dated
    group by item, document, kind, span
),

spans as (
    select
        item, span, sum(quantity) as quantity, sum(value) as value,
        coalesce(sum(quantity) filter (where not is_costed), 0) as quantity_in,
        coalesce(sum(value) filter (where not is_costed), 0) as value_in,
        count(*) filter (where is_costed) as issues,
        array_to_string((array_agg(document order by date desc, document asc) filter (where not is_costed))[1:8], ', ')
            as receipts
    from moves
    group by item, span
),

-- Each span opens with the recorded balance. If every earlier issue is right then so is that
-- balance, so the first wrong issue is always found, with no recursion.
balances as (
    select
        item, span, quantity_in, value_in, issues,
        coalesce(sum(quantity) over earlier, 0) as opening_quantity,
        coalesce(sum(value) over earlier, 0) as opening_value,
        coalesce(sum(quantity) over earlier, 0) + quantity = 0
        and coalesce(sum(value) over earlier, 0) + value = 0 as is_emptied,
        concat_ws(
            ', ', receipts, (max(array[span::text, receipts]) filter (where receipts is not null) over earlier)[2]
        ) as suspects
    from spans
    window earlier as (partition by item order by span rows between unbounded preceding and 1 preceding)
),

-- Moves have no time of day, so a moving average may take the day's receipts first, last, or as listed.
averages as (
    select
        m.*, b.is_emptied, b.issues, b.suspects,
        {{ average_cost('b.opening_value + b.value_in', 'b.opening_quantity + b.quantity_in') }} as average,
        case when {{ is_moving }} then {{ average_cost('b.opening_value', 'b.opening_quantity') }} end as at_start,
        case when {{ is_moving }} then {{ average_cost(
            'b.opening_value + sum(m.value) over listed - m.value',
            'b.opening_quantity + sum(m.quantity) over listed - m.quantity'
        ) }} end as as_listed
    from moves as m
    inner join balances as b on m.item = b.item and m.span = b.span
    window listed as (partition by m.item, m.span order by m.record_no)
),

compared as (
    select
        *,
        least(abs(value - quantity * average), abs(value - quantity * at_start), abs(value - quantity * as_listed))
        -- The issue that empties an item also takes up the rounding of the others.
        <= (row_count + case when is_emptied then issues - 1 else 0 end) * {{ cost_rounding() }}
        - quantity / 2 * (select 0.1 ^ {{ rule_at_period_end('unit_cost_decimals') }})
        or (quantity = 0 and (is_emptied or value = 0)) as agrees,
        {{ in_base('-quantity * coalesce(as_listed, average)') }} as expected,
        {{ costing_policy('costing_method') }} is not null as has_method
    from averages
    where is_costed and date >= {{ first_day_of_book() }}
)

select
    document as ref, item, date, expected, suspects,
    -quantity as quantity,
    -value as recorded,
    case when agrees or not has_method then 0 else -value - expected end as difference,
    'cost_differs' as cause,
    case when not has_method then 'no_method' when expected is null and agrees is not true then 'no_stock' end as doubt
from compared
