with entries as (
    select *, case when has_source_time then entered_on else date end as day from {{ ref('int_risk_entries') }}
    where {{ is_open('date') }} and date <= {{ period_end() }}
)

select
    date_trunc('month', date::timestamp)::date as date, debit_heading, credit_heading, posted_by,
    -- Month-end entries take the month's last or first date, whatever weekday that is.
    case
        when has_source_time or 1 not in (extract(day from day), extract(day from day + 1))
            then extract(isodow from day)
    end as weekday,
    count(*) as entries
from entries
group by 1, 2, 3, 4, 5
