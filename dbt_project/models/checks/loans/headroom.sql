with days as (
    select
        facility,
        -- Everything earlier is the balance that the period starts with.
        greatest(date, {{ period_start() }}) as date,
        sum(principal) as moved,
        (array_agg(document order by date desc, principal desc) filter (where principal > 0))[1] as draw
    from {{ ref('int_loan_movements') }}
    where principal is not null
    group by facility, greatest(date, {{ period_start() }})
),

balances as (
    select *, sum(moved) over (partition by facility order by date) as owed from days
)

select distinct on (f.facility)
    f.facility as instance, f.currency, f.rate, b.date,
    coalesce(b.draw, f.facility) as ref,
    b.owed as recorded,
    f.credit_limit as expected,
    greatest(b.owed - f.credit_limit, 0) as difference,
    'over_limit' as cause
from {{ ref('int_facilities') }} as f
inner join balances as b on f.facility = b.facility
where f.credit_limit is not null
order by f.facility asc, b.owed desc, b.date asc
