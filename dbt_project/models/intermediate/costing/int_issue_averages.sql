with moves as not materialized (
    select * from {{ ref('int_stock_spans') }} where {{ is_open('date') }}
),

-- All the locked spans of an item count as one.
spans as (
    select item, date as span, quantity, value, quantity_in, value_in, issues, receipts
    from {{ ref('int_span_totals') }} where {{ is_open('date') }}
    union all
    select
        item, max(date) as span, sum(quantity) as quantity, sum(value) as value, 0 as quantity_in, 0 as value_in,
        0 as issues, (max(array[date::text, receipts]) filter (where receipts is not null))[2] as receipts
    from {{ ref('int_span_totals') }} where not {{ is_open('date') }}
    group by item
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

listed as (
    select
        record_no, sum(value) over in_turn - value as value_before, sum(quantity) over in_turn - quantity as held_before
    from moves
    where {{ is_moving_average() }}
    window in_turn as (partition by item, span order by record_no)
),

-- Moves have no time of day, so a moving average may take the day's receipts first, last, or as listed.
averages as (
    select
        m.*, b.is_emptied, b.issues, b.suspects,
        {{ average_cost('b.opening_value + b.value_in', 'b.opening_quantity + b.quantity_in') }} as average,
        case when {{ is_moving_average() }} then {{ average_cost('b.opening_value', 'b.opening_quantity') }} end
            as at_start,
        {{ average_cost('b.opening_value + listed.value_before', 'b.opening_quantity + listed.held_before') }}
            as as_listed
    from moves as m
    inner join balances as b on m.item = b.item and m.span = b.span
    left join listed on m.record_no = listed.record_no
),

compared as (
    select
        *,
        least(abs(value - quantity * average), abs(value - quantity * at_start), abs(value - quantity * as_listed))
        -- The issue that empties an item also takes up the rounding of the others.
        <= (row_count + case when is_emptied then issues - 1 else 0 end) * {{ cost_rounding() }}
        - quantity / 2 * (select 0.1 ^ {{ rule_at_period_end('unit_cost_decimals') }})
        or (quantity = 0 and (is_emptied or value = 0)) as agrees,
        {{ in_base('-quantity * coalesce(as_listed, average)') }} as expected
    from averages
    where is_costed and date >= {{ first_day_of_book() }}
)

select
    document, item, date, expected, suspects, -quantity as quantity, -value as recorded,
    case when agrees then 0 else -value - expected end as difference,
    case when expected is null and agrees is not true then 'no_stock' end as doubt
from compared
