with sides as materialized (
    select * from {{ ref('int_debt_sides') }} where has_tables
),

documents as materialized (
    select * from {{ ref('int_open_items') }} where side in (select sides.side from sides)
),

items as (
    select *, {{ period_end() }} - coalesce(due_date, date) as days
    from (
        select
            side, document, party, date, due_date, is_advance, own_amount, amount, false as from_journal,
            false as is_undated, 1 as stands_for
        from documents
        union all
        select
            side, document, party, date, due_date, is_advance, amount as own_amount, amount,
            due_date is null as from_journal, is_undated, stands_for
        from {{ ref('int_journal_debts') }}
    ) as either
),

foreign_ledger as (
    select
        sides.side, p.currency,
        sum(sides.direction * p.amount) as amount,
        sum(sides.direction * p.own_amount) as own_amount
    from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    inner join sides on a.role = sides.role
    where p.currency <> {{ company('base_currency') }} and exists (select listed.direction from sides as listed)
    group by sides.side, p.currency
    having bool_or(p.own_amount = 0)
),

-- Items keep their own rates. Where the ledger has revalued the same foreign balance, the
-- difference is an item too.
revalued as (
    select side, currency, foreign_ledger.amount - listed.amount as amount
    from foreign_ledger
    inner join (
        select side, currency, sum(amount) as amount, sum(own_amount) as own_amount from documents
        group by side, currency
    ) as listed using (side, currency)
    where foreign_ledger.own_amount = listed.own_amount and listed.own_amount <> 0
),

-- With no account of their own, goods not yet billed stand in payables.
unbilled as (
    select sides.side, a.receipt, min(a.party) as party, min(a.date) as date, sum(a.amount) as amount
    from {{ ref('int_receipt_accruals') }} as a
    inner join sides on a.role = sides.role
    where not a.is_optional
    group by sides.side, a.receipt
    having sum(a.amount) <> 0
)

select
    side, document as ref, amount as balance,
    own_amount <> 0 or not is_advance as is_listed,
    case when is_advance then 0 else amount end as amount,
    case
        when own_amount = 0 then null
        when from_journal and is_advance then 'journal_advance'
        when is_undated then 'brought_in'
        when from_journal then 'journal_open'
        when is_advance then 'advance'
        when own_amount < 0 then 'in_credit'
        when due_date is null then 'open'
        when days > 0 then 'overdue'
        else 'not_due'
    end as cause,
    party, date, due_date, days, -amount as advance,
    case
        when is_advance then null
        when days <= 0 then 'current'
        when days <= 30 then '1-30'
        when days <= 60 then '31-60'
        when days <= 90 then '61-90'
        else 'over 90'
    end as age,
    stands_for
from items
union all
select
    side, currency as ref, amount as balance, {{ in_base('amount') }} <> 0 as is_listed,
    {{ in_base('amount') }} as amount, 'revalued' as cause,
    null as party, null as date, null as due_date, null as days, null as advance, null as age, 1 as stands_for
from revalued
union all
select
    side, receipt as ref, amount as balance, true as is_listed, amount, 'not_billed' as cause,
    party, date, null as due_date, {{ period_end() }} - date as days, null as advance, null as age, 1 as stands_for
from unbilled
