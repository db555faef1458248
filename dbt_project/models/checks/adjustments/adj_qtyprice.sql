with notes as materialized (
    select *, {{ minor_units_of('n.currency') }} as places from {{ ref('int_notes') }} as n
    where is_live
),

extended as (
    select
        l.*,
        l.amount - l.quantity * l.price as gap,
        -- The price was rounded to be printed, and then so was the amount.
        (abs(l.quantity) * 0.1 ^ greatest(scale(l.price), n.places) + 0.1 ^ n.places) / 2 as tolerance
    from {{ ref('int_note_lines') }} as l
    left join notes as n on l.side = n.side and l.document = n.document
),

lines as (
    select
        side, document,
        min(date) as date,
        sum(amount) as amount,
        coalesce(sum(abs(gap)) filter (where abs(gap) > tolerance), 0) as extension_gap,
        string_agg(coalesce(item, 'no item'), ', ' order by record_no) filter (where abs(gap) > tolerance) as items,
        sum(amount) filter (where abs(gap) > tolerance) as stated,
        sum(quantity * price) filter (where abs(gap) > tolerance) as computed
    from extended
    group by side, document
),

-- One slip can spoil a line and the note's sum too, so the larger gap counts, not both.
compared as (
    select
        n.rate, l.items, l.stated, l.computed, l.extension_gap,
        coalesce(n.document, l.document) as ref,
        coalesce(n.date, l.date) as date,
        coalesce(n.currency, {{ company('base_currency') }}) as currency,
        coalesce(abs(n.net), 0) as recorded,
        coalesce(l.amount, 0) as expected,
        case
            when n.document is null then 'no_note'
            when l.document is null then 'no_lines'
            when l.extension_gap > 0 and l.extension_gap >= abs(abs(n.net) - l.amount) then 'line_differs'
            else 'sum_differs'
        end as cause
    from notes as n
    full join lines as l on n.side = l.side and n.document = l.document
    where l.document is not null or not n.is_carried_in
)

select
    *,
    case cause when 'line_differs' then extension_gap else recorded - expected end as difference
from compared
