with sides as (
    select facility, document, null as entry, date, -interest as paid, null::numeric as debited
    from {{ ref('int_loan_movements') }}
    where not is_opening and interest is not null
    union all
    select facility, coalesce(document, entry) as document, entry, date, null as paid, -amount as debited
    from {{ ref('int_interest_lines') }}
    where not is_opening and amount < 0 and facility is not null and not lacks_currency
),

payments as materialized (
    select facility, document, min(entry) as entry, min(date) as date, sum(paid) as paid, sum(debited) as debited
    from sides
    group by facility, document
),

-- The part of a payment that was never accrued goes straight to expense.
expensed as (
    select distinct p.document from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where
        a.type = 'expense' and a.role is distinct from 'fx_difference' and p.amount > 0
        and p.document = any(array(select payments.document from payments))
)

select
    p.*,
    coalesce(p.paid, 0) - coalesce(p.debited, 0) as gap,
    coalesce(p.debited > p.paid or (p.debited < p.paid and expensed.document is null), false) as is_misposted
from payments as p
left join expensed on p.document = expensed.document
