with edges as materialized (
    select rail, from_date as date, 'opening' as part, 0::bigint as run_no, opening as balance
    from {{ ref('stg_statements') }}
    union all
    select rail, to_date as date, 'closing' as part, 1e9::bigint as run_no, closing as balance
    from {{ ref('stg_statements') }}
),

-- Where two statements share a day, one may stop and the other start between any two of its lines.
midday as (
    select rail, date, unnest(array[balance - amount, balance]) as balance from {{ ref('stg_bank_lines') }}
    where (rail, date) in (
        select days.rail, days.date
        from (select distinct edges.rail, edges.date from edges) as days
        inner join {{ ref('stg_statements') }} as s
            on days.rail = s.rail and days.date between s.from_date and s.to_date
        group by days.rail, days.date
        having count(*) > 1
    )
),

runs as materialized (
    select rail, date, 'line' as part, run_no, record_no, opening, closing from {{ ref('int_day_runs') }}
    union all
    select rail, date, part, run_no, null as record_no, balance as opening, balance as closing
    from edges
    where not exists (
        select 1 from midday
        where midday.rail = edges.rail and midday.date = edges.date and midday.balance = edges.balance
    )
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
