{{ config(materialized='view') }}

with sides as materialized (
    select * from {{ ref('int_debt_sides') }} where not has_tables
),

journal_sides as materialized (
    select * from sides where role not in (select listed.role from {{ ref('int_reported_debts') }} as listed)
),

claims as materialized (select * from {{ ref('int_opening_claims') }} where amount > 0),

-- What a report says of an invoice goes before any guess.
reported as materialized (
    select * from (
        select *, bool_or(is_open) over (partition by side, party) as has_open from {{ ref('int_reported_invoices') }}
    ) as invoices
    where side in (select sides.side from sides) and is_open = has_open
),

others as materialized (
    select sides.side, r.party, r.entry, r.date, sides.direction * r.amount as amount
    from {{ ref('int_reported_debts') }} as r
    inner join sides on r.role = sides.role
    union all
    select side, party, document, date, amount from reported where not is_open
    union all
    select side, party, null as entry, date, -amount as amount from reported
    union all
    select side, party, null as entry, date, amount from claims
    union all
    select side, null as party, null as entry, date, -amount as amount from claims
),

-- What is owed is the newest vouchers, so those of earlier months are paid and need not be read.
holders as materialized (
    select
        side, party, balance, coalesce(max(date) filter (where raised_since >= balance), '-infinity') as since,
        sum(times_raised) as times_raised
    from (
        select
            *, sum(amount) over (partition by side, party) as balance,
            sum(raised) over (partition by side, party order by date desc) as raised_since
        from (
            select s.side, m.party, m.date, m.amount, m.raised, m.times_raised from {{ ref('int_debt_months') }} as m
            inner join journal_sides as s on m.class = s.role
            union all
            select
                side, party, null as date, sum(amount) as amount, 0 as raised,
                count(*) filter (where amount > 0) as times_raised
            from others
            group by side, party
        ) as either
    ) as summed
    group by side, party, balance
),

vouchers as materialized (
    select
        v.*, h.balance, h.times_raised,
        sum(greatest(v.amount, 0)) over (
            partition by v.side, v.party
            order by v.entry is null asc, v.date desc, v.entry_no desc nulls last, v.entry desc, v.amount asc
            rows unbounded preceding
        ) as with_newer
    from (
        select
            s.side, d.party, d.entry_no, d.entry, coalesce(d.item_date::date, d.date) as date, d.amount,
            d.date as posted_on
        from {{ ref('int_debt_vouchers') }} as d
        inner join journal_sides as s on d.class = s.role
        where d.date >= (select min(holders.since) from holders)
        union all
        select side, party, null as entry_no, entry, date, amount, 'infinity' as posted_on from others
    ) as v
    inner join holders as h on v.side = h.side and coalesce(v.party, '') = coalesce(h.party, '')
    where v.posted_on >= h.since
)

select
    side, coalesce(entry, party, 'opening') as document, coalesce(party, 'no party') as party, date,
    null::date as due_date, entry is null as is_undated,
    false as is_advance, least(amount, greatest(0, balance - with_newer + amount)) as amount, 1 as stands_for
from vouchers
where amount > 0
union all
select
    side, party as document, party, null as date, null as due_date, false as is_undated, false as is_advance,
    0 as amount, (times_raised - count(*) filter (where amount > 0))::integer as stands_for
from vouchers
group by side, party, times_raised
having times_raised > count(*) filter (where amount > 0)
union all
select side, document, party, date, due_date, false as is_undated, false as is_advance, amount, 1 as stands_for
from reported
where is_open
union all
select
    side, coalesce(party, 'no party') as document, party, max(date) as date, null as due_date, false as is_undated,
    true as is_advance, balance as amount, 1 as stands_for
from vouchers
where balance < 0
group by side, party, balance
