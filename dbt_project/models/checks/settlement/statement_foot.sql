with runs as materialized (
    select * from {{ ref('int_statement_runs') }}
),

points as (
    select
        lines.rail, lines.date, 'line' as part, runs.opening, runs.previous_closing,
        lines.balance is null as lacks_balance,
        coalesce(lines.reference, lines.description, lines.rail || ' ' || lines.date) as ref
    from {{ ref('stg_bank_lines') }} as lines
    left join runs on lines.record_no = runs.record_no
    union all
    select rail, date, part, opening, previous_closing, opening is null as lacks_balance, rail || ' ' || date as ref
    from runs
    where part <> 'line'
),

rates as (
    select rails.rail, channels.currency, channels.rate
    from {{ ref('int_bank_rails') }} as rails
    inner join {{ ref('int_bank_channels') }} as channels on rails.channel = channels.channel
    where rails.currency <> {{ company('base_currency') }}
)

select
    points.ref, points.rail, points.date, rates.rate,
    coalesce(rates.currency, {{ company('base_currency') }}) as currency,
    points.opening as recorded,
    points.previous_closing as expected,
    coalesce(points.opening - points.previous_closing, 0) as difference,
    points.part || '_differs' as cause,
    case when points.lacks_balance then 'no_balance' end as doubt
from points
left join rates on points.rail = rates.rail
where points.date <= {{ period_end() }}
