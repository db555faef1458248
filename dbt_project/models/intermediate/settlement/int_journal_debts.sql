{{ config(materialized='view') }}

with sides as materialized (
    select * from {{ ref('int_debt_sides') }} where not has_tables
),

-- An opening voucher's items are aged from their own dates.
dated as (
    select entry_no, line_no, (dimensions ->> 'item date')::date as item_date
    from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and dimensions ? 'item date' and exists (select aged.direction from sides as aged)
),

netted as materialized (
    select
        sides.side, p.party, p.entry_no, p.entry, p.is_opening,
        coalesce(dated.item_date, p.date) as date,
        sum(sides.direction * p.amount) as amount
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    inner join sides on a.role = sides.role
    left join dated on p.entry_no = dated.entry_no and p.line_no = dated.line_no
    where
        {{ has_role('ap_control ar_control', 'p.account') }}
        and exists (select aged.direction from sides as aged)
        and a.role not in (select listed.role from {{ ref('int_reported_debts') }} as listed)
    group by sides.side, p.party, p.entry_no, p.entry, coalesce(dated.item_date, p.date), p.is_opening
    union all
    select sides.side, r.party, null as entry_no, r.entry, r.is_opening, r.date, sides.direction * r.amount as amount
    from {{ ref('int_reported_debts') }} as r
    inner join sides on r.role = sides.role
),

days as (
    select
        side, party, sum(amount) as amount, bool_or(is_opening) as is_opening,
        sum(sum(amount)) over (partition by side, party order by date) as balance
    from netted
    where party is not null
    group by side, party, date
),

-- A trial balance does not say whose its opening balance is. A party that is paid before
-- anything is owed to it must have had that much of it.
dips as (
    select side, party, -min(balance) as dip, sum(amount) < 0 as ends_below
    from days
    group by side, party
    having min(balance) < 0 and not bool_or(is_opening)
),

unnamed as (
    select side, sum(amount) as amount, min(date) as date from netted
    where party is null and is_opening
    group by side
),

claims as materialized (
    select
        dips.side, dips.party, unnamed.date,
        least(dip, unnamed.amount + dip - sum(dip) over in_turn) as amount
    from dips
    inner join unnamed on dips.side = unnamed.side
    where unnamed.amount > 0
    window in_turn as (partition by dips.side order by dips.ends_below desc, dips.party asc)
),

-- What a report says of an invoice goes before any guess.
reported as materialized (
    select * from (
        select *, bool_or(is_open) over (partition by side, party) as has_open from {{ ref('int_reported_invoices') }}
    ) as invoices
    where side in (select sides.side from sides) and is_open = has_open
),

vouchers as materialized (
    select
        *,
        sum(amount) over (partition by side, party) as balance,
        sum(greatest(amount, 0)) over (
            partition by side, party
            order by entry is null asc, date desc, entry_no desc nulls last rows unbounded preceding
        ) as with_newer
    from (
        select side, party, entry_no, entry, date, amount from netted
        union all
        select side, party, null as entry_no, document, date, amount from reported where not is_open
        union all
        select side, party, null as entry_no, null as entry, date, -amount as amount from reported
        union all
        select side, party, null as entry_no, null as entry, date, amount from claims where amount > 0
        union all
        select side, null as party, null as entry_no, null as entry, date, -amount as amount from claims
        where amount > 0
    ) as either
)

select
    side, coalesce(entry, party, 'opening') as document, coalesce(party, 'no party') as party, date,
    null::date as due_date, entry is null as is_undated,
    false as is_advance, least(amount, greatest(0, balance - with_newer + amount)) as amount
from vouchers
where amount > 0
union all
select side, document, party, date, due_date, false as is_undated, false as is_advance, amount from reported
where is_open
union all
select
    side, coalesce(party, 'no party') as document, party, max(date) as date, null as due_date, false as is_undated,
    true as is_advance, balance as amount
from vouchers
where balance < 0
group by side, party, balance
