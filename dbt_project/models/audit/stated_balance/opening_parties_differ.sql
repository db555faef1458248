with openings as materialized (
    select * from {{ ref('stg_openings') }}
),

-- One report may say 331 where the other says 3311.
families as (
    select distinct on (openings.account) openings.account, up.ancestor as family
    from openings
    cross join {{ lineage('openings.account') }} as up
    where up.ancestor in (select listed.account from openings as listed)
    order by openings.account, up.depth
),

divided as (
    select
        families.family, min(openings.date) as date,
        sum(openings.amount) as expected,
        coalesce(sum(openings.amount) filter (where not openings.is_stated), 0) as recorded
    from openings
    inner join families on openings.account = families.account
    where exists (select 1 from openings as stated where stated.is_stated)
    group by families.family
    having count(openings.party) > 0
)

select
    family as ref, date, recorded, expected,
    expected - recorded as amount,
    ({{ in_base('expected - recorded') }} <> 0)::integer as difference,
    'parties_differ' as cause
from divided
