with ledger as materialized (
    select production_order as code, entry, document, amount, is_opening
    from {{ ref('int_order_lines') }}
    where role = 'wip'
),

register as materialized (
    select
        code,
        coalesce(sum(amount) filter (where date < {{ first_day_of_book() }}), 0) as opening,
        sum(amount) as amount,
        0 as rounding
    from (
        select coalesce(production_order, '(no order)') as code, date, amount from {{ ref('int_order_movements') }}
        union all
        select code, null as date, 0 as amount from ledger where code is not null
    ) as movements
    group by code
),

tied as materialized (
    select *, cause = 'opening_differs' and suspects is null and difference <> 0 as is_unlisted
    from ({{ tie_balances('ledger', 'register') }}) as balances
)

select
    ref, entry, recorded, expected, suspects, cause,
    null as finished_on,
    case when is_unlisted then 0 else difference end as difference,
    case when is_unlisted then 'opening_unlisted' end as doubt
from tied
union all
select
    r.code as ref, null as entry, r.amount as recorded, 0 as expected, null as suspects,
    case when orders.finished_on <= {{ period_end() }} then 'finished' else 'over_relieved' end as cause,
    orders.finished_on, r.amount as difference, null as doubt
from register as r
inner join {{ current_rows('production_orders') }} as orders on r.code = orders.production_order
left join tied on r.code = tied.ref and tied.cause = 'balance_differs' and tied.difference <> 0
where tied.ref is null and (r.amount < 0 or (r.amount > 0 and orders.finished_on <= {{ period_end() }}))
union all
-- How an open order's cost is split is a judgment, but what it has made cannot have cost nothing.
select
    r.code as ref, null as entry, r.amount as recorded, 0 as expected, min(made.document) as suspects,
    'output_at_no_cost' as cause, null as finished_on, r.amount as difference, null as doubt
from register as r
inner join {{ current_rows('production_orders') }} as orders on r.code = orders.production_order
inner join {{ ref('stg_stock_moves') }} as made on r.code = made.production_order and made.kind = 'output'
where r.amount > 0 and coalesce(orders.finished_on, 'infinity') > {{ period_end() }}
group by r.code, r.amount
having sum(made.quantity) > 0 and sum(made.value) = 0
