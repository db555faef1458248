-- Banks print a day's lines in any order. Within a day, each line's balance before it is another
-- line's balance after it, so cancelling those leaves where each unbroken run starts and ends.
with points as materialized (
    select rail, date, record_no, balance - amount as balance, -1 as side from {{ ref('stg_bank_lines') }}
    where balance is not null and {{ is_open('date') }}
    union all
    select rail, date, record_no, balance, 1 as side from {{ ref('stg_bank_lines') }}
    where balance is not null and {{ is_open('date') }}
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
)

select
    rail, date, run_no,
    min(record_no) filter (where side = -1) as record_no,
    min(balance) filter (where side = -1) as opening,
    min(balance) filter (where side = 1) as closing
from loose
group by rail, date, run_no
union all
-- After a line with no balance, the balance is unknown.
select distinct
    rail, date, 1e8::bigint as run_no, null::bigint as record_no, null::numeric as opening, null::numeric as closing
from {{ ref('stg_bank_lines') }}
where balance is null and {{ is_open('date') }}
