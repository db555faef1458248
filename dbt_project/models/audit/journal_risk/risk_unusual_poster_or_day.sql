with {{ risk_inputs() }},

so_far as not materialized (
    select *, case when has_source_time then entered_on else date end as day from entries
    where date <= {{ period_end() }} and {{ norm('has_habits') }}
),

posters as (
    select posted_by, count(*) as by_poster, count(*) over () as poster_count from so_far group by posted_by
),

-- Month-end entries take the month's last or first date, whatever weekday that is.
weekdays as (
    select extract(isodow from day) as weekday, sum(entries) as on_weekday
    from (select day, has_source_time, count(*) as entries from so_far group by day, has_source_time) as days
    where has_source_time or 1 not in (extract(day from day), extract(day from day + 1))
    group by extract(isodow from day)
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
    from so_far as e
    inner join posters on e.posted_by = posters.posted_by
    left join weekdays on extract(isodow from e.day) = weekdays.weekday
    where e.is_under_review
)

{{ largest_flagged('judged') }}
