with lines as (
    select rail, min(date) as first_day, max(date) as last_day from {{ ref('stg_bank_lines') }}
    group by rail
),

stated as (
    select rail, range_agg(daterange(from_date, to_date, '[]')) as days from {{ ref('stg_statements') }}
    group by rail
),

rails as (
    select
        rails.*,
        -- Lines cover the days from the first to the last, but not a gap between stated dates.
        coalesce(stated.days, '{}') + case when lines.rail is null then '{}' else
            datemultirange(daterange(lines.first_day, lines.last_day, '[]'))
            - datemultirange(range_merge(coalesce(stated.days, '{}')))
        end as days
    from {{ ref('stg_rails') }} as rails
    left join lines on rails.rail = lines.rail
    left join stated on rails.rail = stated.rail
    where rails.kind = 'bank'
),

-- A closed account has nothing more to state.
extended as (
    select
        *,
        case
            when closed_on < upper(days) then days + datemultirange(daterange(upper(days), null))
            else days
        end as covered
    from rails
)

-- Rails that share an account and a currency cannot be told apart in the journal.
select
    rail, account, currency,
    string_agg(rail, '+') over channel as channel,
    range_intersect_agg(covered) over channel as covered,
    sum(overdraft_limit) over channel as overdraft_limit
from extended
window channel as (
    partition by account, currency order by rail
    rows between unbounded preceding and unbounded following
)
