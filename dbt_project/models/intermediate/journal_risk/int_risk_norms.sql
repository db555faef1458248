with limits as materialized (select * from {{ ref('int_risk_limits') }}),

sizes as materialized (
    select
        size, max(largest) as largest, sum(entries) as entries,
        sum(sum(entries)) over (order by size) - sum(entries) as smaller,
        sum(sum(entries)) over () as entry_count
    from {{ ref('int_risk_sizes') }}
    group by size
),

-- Exactly percentile_disc, which only has to sort the vouchers of one size.
percentiles as materialized (
    select wanted.name, (
        select a.amount from {{ ref('int_risk_amounts') }} as a
        where a.amount between sizes.size and sizes.largest
        order by a.amount limit 1 offset place.nth - sizes.smaller - 1
    ) as amount
    from limits
    cross join lateral (values ('small', small_percentile), ('large', large_percentile)) as wanted (name, percentile)
    cross join sizes
    cross join lateral greatest(ceil(least(wanted.percentile / 100, 1)::float8 * sizes.entry_count), 1) as place (nth)
    where place.nth between sizes.smaller + 1 and sizes.smaller + sizes.entries
),

usual as (
    select
        coalesce(sum(entries), 0)::bigint as entry_count,
        coalesce(sum(entries) filter (where {{ under_review('date') }}), 0) as reviewed_count
    from {{ ref('int_risk_sizes') }}
)

select
    limits.*, usual.entry_count,
    (select p.amount from percentiles as p where p.name = 'small') as small_amount,
    (select p.amount from percentiles as p where p.name = 'large') as large_amount,
    -- In a small book everything is unusual.
    usual.entry_count >= limits.fewest_entries as has_habits,
    2 + ceil(usual.reviewed_count * limits.findings_per_thousand / 1000) as most_findings
from limits
inner join usual on true
