-- Banks print a day's lines in any order. Within a day, each line's balance before it is another
-- line's balance after it, so cancelling those leaves where each unbroken run starts and ends.
with points as materialized (
    select rail, date, record_no, balance - amount as balance, -1 as side from {{ ref('stg_bank_lines') }}
    where balance is not null
    union all
    select rail, date, record_no, balance, 1 as side from {{ ref('stg_bank_lines') }}
    where balance is not null
),

edges as materialized (
    select rail, from_date as date, 'opening' as part, 0::bigint as run_no, opening as balance
    from {{ ref('stg_statements') }}
    union all
    select rail, to_date as date, 'closing' as part, 1e9::bigint as run_no, closing as balance
    from {{ ref('stg_statements') }}
),

-- Where two statements share a day, one may stop and the other start between any two of its lines.
midday as (
    select rail, date, balance from points
    where (rail, date) in (
        select days.rail, days.date
        from (select distinct edges.rail, edges.date from edges) as days
        inner join {{ ref('stg_statements') }} as s
            on days.rail = s.rail and days.date between s.from_date and s.to_date
        group by days.rail, days.date
        having count(*) > 1
    )
),

uncancelled as (
    select rail, date, balance, sum(side) as sides from points group by rail, date, balance having sum(side) <> 0
),

ranked as (
    select
        points.*,
        side * uncancelled.sides as surplus,
        row_number() over (partition by rail, date, balance, side order by -side * record_no) as nth
    from points
    inner join uncancelled using (rail, date, balance)
),

loose as (
    select *, row_number() over (partition by rail, date, side order by record_no) as run_no
    from ranked
    where nth <= surplus
),

runs as materialized (
    select
        rail, date, 'line' as part, run_no,
        min(record_no) filter (where side = -1) as record_no,
        min(balance) filter (where side = -1) as opening,
        min(balance) filter (where side = 1) as closing
    from loose
    group by rail, date, run_no
    union all
    select rail, date, part, run_no, null as record_no, balance as opening, balance as closing
    from edges
    where not exists (
        select 1 from midday
        where midday.rail = edges.rail and midday.date = edges.date and midday.balance = edges.balance
    )
    union all
    -- After a line with no balance, the balance is unknown.
    select distinct
        rail, date, 'line' as part, 1e8::bigint as run_no, null::bigint as record_no, null::numeric as opening,
        null::numeric as closing
    from {{ ref('stg_bank_lines') }}
    where balance is null
),

-- If every day ends where it began, no run is left, and the last line gives the balance.
level as (
    select distinct on (rail)
        rail, date, 'line' as part, 1 as run_no, record_no, balance as opening, balance as closing
    from {{ ref('stg_bank_lines') }}
    where rail <> all(array(select distinct runs.rail from runs))
    order by rail asc, record_no desc
)

select *, lag(closing) over (partition by rail order by date, run_no) as previous_closing
from (
    select * from runs
    union all
    select * from level
) as every_run
