with changes as (
    select
        subject as period, event_type, event_no,
        lead(event_no) over (partition by subject order by event_no) as until
    from {{ source('ledger', 'event_stream') }}
    where {{ in_scope() }} and event_type in ('period_locked', 'period_reopened')
),

periods as materialized (
    select
        periods.period,
        (periods.period || '-01')::date as first_day,
        -- Closed with no lock in force: there is no telling what came after, so all of it counts.
        periods.status = 'closed'
        and count(*) filter (where changes.event_type = 'period_locked' and changes.until is null) = 0 as is_unsigned,
        ledger.locked_at(current_setting('tieout.org', true), (periods.period || '-01')::date) as covered_at,
        range_agg(int8range(changes.event_no, changes.until))
        filter (where changes.event_type = 'period_locked') as locked
    from {{ source('ledger', 'fiscal_periods') }} as periods
    left join changes on periods.period = changes.period
    where {{ in_scope('periods.org') }}
    group by periods.period, periods.status
),

days as materialized (
    select
        days.date, days.entries, periods.*,
        periods.period is null or periods.is_unsigned
        or (periods.locked && days.events or upper(days.events) > periods.covered_at) is true as is_suspect
    from {{ ref('int_entry_days') }} as days
    left join periods on date_trunc('month', days.date::timestamp)::date = periods.first_day
),

judged as (
    select
        entries.reference, entries.entry_date, days.period,
        case
            when days.period is null then 'no_period'
            when days.is_unsigned then 'closed_without_lock'
            when days.locked @> entries.event_no then 'after_lock'
            when entries.event_no > days.covered_at then 'under_later_lock'
        end as cause
    from {{ source('ledger', 'journal_entries') }} as entries
    inner join days on entries.entry_date = days.date
    where
        {{ in_scope('entries.org') }}
        and entries.entry_date = any(array(select d.date from days as d where d.is_suspect))
)

select
    reference as ref, reference as entry, entry_date as date, period, cause,
    (cause is not null)::integer as difference, 1 as stands_for
from judged
union all
select date::text as ref, null as entry, date, period, null as cause, 0 as difference, entries as stands_for
from days
where not is_suspect
union all
select
    reference as ref, reference as entry, null as date, null as period, 'no_period' as cause, 1 as difference,
    1 as stands_for
from {{ source('ledger', 'journal_entries') }}
where {{ in_scope() }} and entry_date is null
