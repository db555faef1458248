with {{ risk_inputs() }},

reviewed as (
    select *, case when has_source_time then entered_on else date end as day from entries
    where is_under_review and {{ norm('has_habits') }}
),

posters as (
    select posted_by, sum(entries) as by_poster, count(*) over () as poster_count from {{ ref('int_risk_habits') }}
    group by posted_by
),

weekdays as (
    select weekday, sum(entries) as on_weekday from {{ ref('int_risk_habits') }} group by weekday
),

judged as materialized (
    select
        e.entry as ref, e.entry, e.date, e.amount, e.posted_by, e.day, posters.by_poster, weekdays.on_weekday,
        to_char(e.day, 'FMDay') as weekday, {{ norm('entry_count') }} as entry_count,
        case
            when e.is_closing then null
            when posters.by_poster <= {{ norm('rare_entries') }}
                and posters.poster_count * 10 <= {{ norm('entry_count') }} then 'rare_poster'
            when not e.has_source_time and 1 in (extract(day from e.day), extract(day from e.day + 1)) then null
            when weekdays.on_weekday * 100 <= {{ norm('entry_count * rare_day_percent') }}
                and e.amount >= {{ norm('small_amount') }} then 'rare_day'
        end as cause
    from reviewed as e
    inner join posters on e.posted_by = posters.posted_by
    left join weekdays on extract(isodow from e.day) = weekdays.weekday
)

{{ largest_flagged('judged') }}
