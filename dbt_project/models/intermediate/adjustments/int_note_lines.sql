-- A supplier's note and a customer's may share a number. The date tells their lines apart.
with lines as (
    select distinct on (l.record_no)
        l.record_no, l.document, l.item, l.effect, l.quantity, l.price, l.amount,
        n.side, n.is_credit, n.is_carried_in, n.originals, n.rate,
        coalesce(n.date, l.date) as date,
        coalesce(n.is_live, true) as is_live
    from {{ current_rows('note_lines') }} as l
    left join {{ ref('int_notes') }} as n on l.document = n.document
    where l.date <= {{ period_end() }} or n.document is not null
    order by l.record_no asc, l.date = n.date desc, n.side asc
),

oriented as (
    select
        *,
        case when amount * sum(amount) over (partition by side, document) < 0 then -1 else 1 end as direction
    from lines
    where is_live
)

select
    record_no, side, document, date, item, effect, is_credit, is_carried_in, originals, rate,
    direction * abs(quantity) as quantity,
    abs(price) as price,
    direction * abs(amount) as amount
from oriented
