with days as materialized (
    select date, date - lag(date) over (order by date) as pause
    from (select distinct date from {{ ref('stg_daily_totals') }}) as used
),

reach as materialized (
    select
        min(date) as starts_on,
        max(date) as ends_on,
        max(date) filter (where {{ in_period('date') }}) as last_day,
        -- A book with a habit is not silent for much longer than it has been before. Tet takes nine days.
        case when count(*) filter (where date <= {{ period_end() }}) >= 10
            then greatest(9, 2 * max(pause) filter (where date <= {{ period_end() }}))
        end as longest_silence,
        (select min(openings.date) from {{ ref('stg_openings') }} as openings) as opens_on,
        -- stated_balance_differs holds the journal against it.
        exists(
            select 1 from {{ ref('stg_stated_balances') }} as stated
            where stated.to_date >= {{ period_end() }} and stated.from_date <= {{ period_end() }}
        ) as is_stated
    from days
),

missed as (
    select min(month)::date as month
    from reach
    cross join generate_series(date_trunc('month', reach.starts_on), {{ period_start() }}, interval '1 month') as month
    where month::date not in (select date_trunc('month', days.date)::date from days)
),

judged as (
    select
        reach.starts_on, reach.ends_on, reach.last_day, reach.opens_on,
        to_char(missed.month, 'YYYY-MM') as missed_month,
        case
            when reach.ends_on < {{ period_start() }} and not reach.is_stated and not {{ is_kept('native') }}
                then 'not_reached'
            when reach.starts_on > {{ period_end() }} then 'not_begun'
            when reach.last_day is null then 'month_empty'
            -- A native book is the original, so nothing can have been left out of an export.
            when {{ is_kept('native') }} then null
            when {{ period_end() }} - reach.last_day > reach.longest_silence then 'stops_short'
            when reach.is_stated then null
            when reach.ends_on <= {{ period_end() }} and exists (
                select 1 from generate_series(1, {{ period_end() }} - reach.last_day) as later
                where extract(isodow from reach.last_day + later) < 6
            ) then 'stops_short'
            when missed.month is not null then 'month_missed'
            when reach.starts_on - reach.opens_on > 9 and {{ in_period('reach.starts_on') }} then 'starts_late'
        end as doubt
    from reach
    cross join missed
    where {{ period() }} is not null and reach.ends_on is not null
)

select to_char({{ period_end() }}, 'YYYY-MM') as ref, *, 0 as difference, null as cause from judged
