{{ config(materialized='view') }}

with sides as materialized (
    select *, role in (select listed.role from {{ ref('int_reported_debts') }} as listed) as is_listed
    from {{ ref('int_debt_sides') }}
    where not has_tables
),

months as materialized (
    select s.side, m.party, m.date, m.amount, m.lowest, m.has_opening from {{ ref('int_debt_months') }} as m
    inner join sides as s on m.class = s.role and not s.is_listed
),

listed as materialized (
    select sides.side, r.party, r.is_opening, r.date, sides.direction * r.amount as amount
    from {{ ref('int_reported_debts') }} as r
    inner join sides on r.role = sides.role
),

spans as (
    select *, sum(amount) over (partition by side, party order by date) - amount + lowest as balance
    from (
        select * from months
        union all
        select side, party, date, sum(amount) as amount, sum(amount) as lowest, bool_or(is_opening) as has_opening
        from listed
        group by side, party, date
    ) as either
    where party is not null
),

-- A trial balance does not say whose its opening balance is. A party that is paid before
-- anything is owed to it must have had that much of it.
dips as (
    select side, party, -min(balance) as dip, sum(amount) < 0 as ends_below
    from spans
    group by side, party
    having min(balance) < 0 and not bool_or(has_opening)
),

unnamed as (
    select side, sum(amount) as amount, min(date) as date
    from (
        select s.side, v.amount, coalesce(v.item_date::date, v.date) as date from {{ ref('int_debt_vouchers') }} as v
        inner join sides as s on v.class = s.role and not s.is_listed
        where
            v.party is null and v.is_opening
            and v.date < (select max(months.date) + 31 from months where months.has_opening)
        union all
        select side, amount, date from listed where party is null and is_opening
    ) as either
    group by side
)

select
    dips.side, dips.party, unnamed.date,
    least(dip, unnamed.amount + dip - sum(dip) over in_turn) as amount
from dips
inner join unnamed on dips.side = unnamed.side
where unnamed.amount > 0
window in_turn as (partition by dips.side order by dips.ends_below desc, dips.party asc)
