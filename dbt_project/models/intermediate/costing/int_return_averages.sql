{{ config(materialized='view') }}

with known as materialized (
    select * from {{ ref('int_known_averages') }}
    where (record_no, date) in (select returns.record_no, returns.date from {{ ref('int_stock_returns') }} as returns)
),

wanted as materialized (
    select distinct item, date_trunc('month', date::timestamp)::date as month
    from {{ ref('int_stock_returns') }} as r
    where not exists (select 1 from known where known.record_no = r.record_no)
),

moves as materialized (
    select * from (
        select
            item, date, record_no, quantity, value, is_costed, is_return,
            date_trunc('month', date::timestamp)::date as month, {{ receipt_price() }} as price
        from {{ ref('int_stock_spans') }}
        where date between (select min(wanted.month) from wanted) and {{ period_end() }}
        union all
        -- A transfer changes no average, but needs one.
        select
            item, date, record_no, 0 as quantity, 0 as value, false as is_costed, true as is_return,
            date_trunc('month', date::timestamp)::date as month, null as price
        from {{ ref('int_stock_returns') }}
        where kind = 'transfer'
    ) as moved
    inner join wanted using (item, month)
),

by_month as (
    select
        item, month, lowest_price, highest_price,
        max(last_price) over earlier as opening_price, max(last_cost) over earlier as opening_cost,
        {% for figure in ['quantity', 'value'] %}
            coalesce(sum({{ figure }}) over earlier, 0) as opening_{{ figure }},
            coalesce(sum({{ figure }}) over earlier, 0) + coalesce(received_{{ figure }}, 0) as held_{{ figure }},
            coalesce(returned_{{ figure }}, 0) as returned_{{ figure }}{{ ',' if loop.first }}
        {% endfor %}
    from (select *, date as month from {{ ref('int_stock_months') }}) as totals
    full join (
        select distinct item, date_trunc('month', date::timestamp)::date as month from {{ ref('int_stock_returns') }}
    ) as returns using (item, month)
    window earlier as (partition by item order by month rows between unbounded preceding and 1 preceding)
),

months as materialized (
    select
        *,
        lag({{ average_cost('held_value + returned_value', 'held_quantity + returned_quantity') }})
            over (partition by item order by month) as last_average
    from by_month
),

by_date as (
    select
        item, date,
        {% for figure in ['quantity', 'value'] %}
            min(opening_{{ figure }}) + coalesce(sum(sum({{ figure }})) over earlier, 0) as opening_{{ figure }},
            min(opening_{{ figure }}) + coalesce(sum(sum({{ figure }})) over earlier, 0)
            + coalesce(sum({{ figure }}) filter (where not is_costed and not is_return), 0)
                as held_{{ figure }}{{ ',' if loop.first }}
        {% endfor %}
    from moves
    inner join months using (item, month)
    group by item, month, date
    window earlier as (partition by item, month order by date rows between unbounded preceding and 1 preceding)
),

listed as (
    select
        moves.*,
        opening_quantity + coalesce(sum(quantity) over earlier, 0) as quantity_before,
        opening_value + coalesce(sum(value) over earlier, 0) as value_before,
        (coalesce({{ latest_price() }} over earlier, opening_price))[3] as last_price,
        (coalesce({{ latest_cost() }} over earlier, opening_cost))[3] as last_cost
    from moves
    inner join months using (item, month)
    window earlier as (
        partition by item, month order by date, record_no rows between unbounded preceding and 1 preceding
    )
)

-- No average holds the move itself, or returns alone, so that a wrong value cannot vouch for itself.
select
    l.record_no, l.date, l.quantity_before, l.value_before,
    array_remove(case
        when {{ is_moving_average() }}
            then array[
                {{ average_cost('l.value_before', 'l.quantity_before') }},
                {{ average_cost('d.opening_value', 'd.opening_quantity') }},
                {{ average_cost('d.held_value', 'd.held_quantity') }}
            ]
        -- Until a month is costed, its moves go by the last average or the running one.
        else array[
            {{ average_cost('m.held_value', 'm.held_quantity') }},
            case when m.held_quantity > 0 then {{ average_cost(
                'm.held_value + m.returned_value - l.value', 'm.held_quantity + m.returned_quantity - l.quantity'
            ) }} end,
            {{ average_cost('m.opening_value', 'm.opening_quantity') }},
            m.last_average,
            {{ average_cost('l.value_before', 'l.quantity_before') }}
        ]
    end, null) as averages,
    array_remove(array[l.last_cost, l.last_price, m.lowest_price, m.highest_price], null) as prices
from listed as l
inner join by_date as d on l.item = d.item and l.date = d.date
inner join months as m on l.item = m.item and l.month = m.month
where l.is_return and not exists (select 1 from known where known.record_no = l.record_no)
union all
select * from known
