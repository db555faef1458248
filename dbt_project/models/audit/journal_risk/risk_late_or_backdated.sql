with {{ risk_inputs() }},

-- Some offices key a whole month at once, so an entry is measured against its own month.
delays as (
    select
        date_trunc('month', date::timestamp) as month,
        percentile_disc(0.5) within group (order by entered_on - date) as usual_days
    from entries
    where is_under_review and entered_on is not null
    group by date_trunc('month', date::timestamp)
),

judged as materialized (
    select
        e.entry as ref, e.entry, e.date, e.amount, e.entered_on, e.document_date, delays.usual_days,
        case
            when e.entered_on - e.date - greatest(delays.usual_days, 0) > {{ norm('backdated_days') }}
                and (e.has_source_time or {{ norm('has_habits') }}) then 'keyed_late'
            when not {{ norm('has_habits') }} then null
            when e.document_date - e.date > {{ norm('backdated_days') }} then 'before_its_document'
            when e.date - e.document_date > {{ norm('late_days') }} and (e.moves_profit or e.has_vat)
                then 'long_after_its_document'
        end as cause
    from entries as e
    left join delays on date_trunc('month', e.date::timestamp) = delays.month
    where e.is_under_review and coalesce(e.entered_on, e.document_date) is not null
)

{{ largest_flagged('judged') }}
