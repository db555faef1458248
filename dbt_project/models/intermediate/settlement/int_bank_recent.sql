with days as (
    select
        rails.channel, lines.date,
        sum(count(*)) over (partition by rails.channel order by lines.date desc) as lines_since
    from {{ ref('stg_bank_lines') }} as lines
    inner join {{ ref('int_bank_rails') }} as rails on lines.rail = rails.rail
    where lines.date <= {{ period_end() }}
    group by rails.channel, lines.date
)

-- A reference pairs lines up to 45 days apart.
select channel, least(max(date) - 45, coalesce(max(date) filter (where lines_since >= 100), '-infinity')) as since
from days
group by channel
