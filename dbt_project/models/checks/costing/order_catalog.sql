with charges as (
    select
        document, date, production_order, amount,
        case when kind = 'issue' and is_stock and amount >= 0 then 'day' else 'month' end as open_until
    from {{ ref('int_order_movements') }}
    union all
    -- A bill may come after the order has ended, for a cost that was accrued.
    select document, date, production_order, amount * rate as amount, null as open_until
    from {{ ref('int_document_lines') }}
    where production_order is not null and not is_carried
    union all
    select entry, date, production_order, max(abs(amount)) as amount, null as open_until
    from {{ ref('int_order_lines') }}
    where production_order is not null and not is_opening
    group by entry, date, production_order
),

judged as (
    select
        charges.*, orders.finished_on,
        case
            when charges.production_order is null then 'no_order'
            when orders.production_order is null then 'unknown_order'
            when date_trunc(charges.open_until, charges.date::timestamp) > orders.finished_on then 'closed_order'
        end as cause
    from charges
    left join {{ current_rows('production_orders') }} as orders on charges.production_order = orders.production_order
)

select
    document as ref, date, production_order, finished_on, amount, cause,
    (cause is not null)::integer as difference
from judged
