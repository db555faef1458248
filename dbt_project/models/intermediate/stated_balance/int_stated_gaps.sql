with spans as materialized (
    select * from {{ ref('int_stated_spans') }}
),

stated as materialized (
    select distinct stated.* from {{ ref('stg_stated_balances') }} as stated
    inner join spans using (from_date, to_date)
),

-- The days between two of these are in the same spans, and can be added up first.
turns as materialized (
    select array_agg(distinct day order by day) as days
    from (select unnest(array[year_start, from_date, to_date + 1]) as day from spans) as listed
),

days as (
    select
        account, min(date - is_echo::integer) as date, sum(amount) as amount,
        sum(debit) as debit, sum(credit) as credit, true as is_posted
    from (
        select
            *,
            (first_entry_no = any(array(select distinct unnest(o.echoes) from {{ ref('stg_opener') }} as o))) is true
                as is_echo
        from {{ ref('stg_daily_totals') }}
    ) as lines
    group by account, width_bucket(date - is_echo::integer, (select turns.days from turns))
    union all
    select account, date - 1 as date, amount, 0 as debit, 0 as credit, false as is_posted
    from {{ ref('stg_openings') }}
),

ours as materialized (
    select
        days.account, spans.from_date, spans.to_date,
        bool_or(days.is_posted) as is_posted,
        coalesce(sum(days.amount) filter (where days.date < spans.year_start), 0) as earlier_years,
        coalesce(sum(days.amount) filter (where days.date < spans.from_date), 0) as opening,
        coalesce(sum(days.debit) filter (where days.date >= spans.from_date), 0) as debit,
        coalesce(sum(days.credit) filter (where days.date >= spans.from_date), 0) as credit,
        sum(days.amount) as closing
    from days
    inner join spans on days.date <= spans.to_date
    group by days.account, spans.from_date, spans.to_date
),

lineages as materialized (
    select
        either.account, either.from_date, either.to_date, up.ancestor, up.depth,
        bool_or(either.is_stated) as is_stated,
        bool_or(either.is_posted) as is_posted
    from (
        select account, from_date, to_date, false as is_stated, is_posted from ours
        union all
        select account, from_date, to_date, true as is_stated, false as is_posted from stated
    ) as either
    cross join {{ lineage('either.account') }} as up
    group by either.account, either.from_date, either.to_date, up.ancestor, up.depth
),

-- An account that is not stated, and that stands for those under it: the journal has none of
-- them, or it holds only an opening balance that a coarser trial balance gave.
nodes as (
    select
        ancestor, from_date, to_date,
        bool_or(is_stated and account = ancestor) as is_stated,
        bool_or(account = ancestor) and (
            not bool_or(is_posted and account = ancestor) or not bool_or(is_posted and account <> ancestor)
        ) as stands_for_those_under
    from lineages
    group by ancestor, from_date, to_date
),

heads as materialized (
    select
        lineages.account, from_date, to_date,
        coalesce(
            (array_agg(ancestor order by lineages.depth) filter (
                where nodes.stands_for_those_under and not nodes.is_stated
            ))[1],
            lineages.account
        ) as unstated_head,
        min(lineages.depth) filter (where nodes.stands_for_those_under and not nodes.is_stated) as unstated_depth,
        min(lineages.depth) filter (where nodes.is_stated) as stated_depth,
        (array_agg(ancestor order by lineages.depth desc) filter (where nodes.is_stated))[1] as stated_head
    from lineages
    inner join nodes using (ancestor, from_date, to_date)
    group by lineages.account, from_date, to_date
),

sides as (
    select account, from_date, to_date, true as is_stated, 0 as earlier_years, opening, debit, credit, closing
    from stated
    union all
    select account, from_date, to_date, false as is_stated, earlier_years, opening, debit, credit, closing
    from ours
)

select
    case
        when heads.stated_head is null or heads.unstated_depth < heads.stated_depth then heads.unstated_head
        else heads.stated_head
    end as head,
    from_date, to_date,
    bool_or(sides.is_stated) as is_stated,
    sum(sides.earlier_years) as earlier_years,
    coalesce(sum(sides.closing) filter (where sides.is_stated), 0) as expected,
    coalesce(sum(sides.closing) filter (where not sides.is_stated), 0) as recorded,
    {% for figure in ['opening', 'debit', 'credit'] %}
        sum(sides.{{ figure }}) filter (where sides.is_stated) as stated_{{ figure }},
        coalesce(sum(sides.{{ figure }}) filter (where not sides.is_stated), 0) as our_{{ figure }}
        {{- ',' if not loop.last }}
    {% endfor %}
from sides
inner join heads using (account, from_date, to_date)
group by head, from_date, to_date
