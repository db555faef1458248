with sides as (
    select period, status, null as recorded_status
    from {{ source('ledger', 'fiscal_periods') }}
    where {{ in_scope() }}
    union all
    (
        select distinct on (subject)
            subject,
            null as status,
            case event_type when 'period_locked' then 'closed' else 'open' end as recorded_status
        from {{ source('ledger', 'event_stream') }}
        where {{ in_scope() }} and event_type in ('period_locked', 'period_reopened')
        order by subject asc, event_no desc
    )
)

select
    period as ref,
    coalesce(min(status), 'missing') as status,
    coalesce(min(recorded_status), 'open') as recorded_status,
    (min(status) is distinct from coalesce(min(recorded_status), 'open'))::integer as difference,
    'status_differs' as cause
from sides
group by period
