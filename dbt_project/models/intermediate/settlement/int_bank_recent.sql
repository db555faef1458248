with days as (
    select
        rails.channel, lines.date,
        sum(count(*)) over (partition by rails.channel order by lines.date desc) as lines_since
    from {{ ref('stg_bank_lines') }} as lines
    inner join {{ ref('int_bank_rails') }} as rails on lines.rail = rails.rail
    where lines.date <= {{ period_end() }}
    group by rails.channel, lines.date
)

select
    channel,
    least(
        max(date) - {{ days_a_reference_pairs() }}, coalesce(max(date) filter (where lines_since >= 100), '-infinity')
    ) as since
from days
group by channel
