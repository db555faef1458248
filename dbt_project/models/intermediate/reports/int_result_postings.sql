with accounts as materialized (
    select * from {{ ref('int_statement_accounts') }}
),

lines as materialized (
    select
        p.entry_no, p.line_no, p.date, p.account, p.amount, p.party, a.role, a.is_production, a.usual_side, a.part,
        p.entry_no is null or p.entry_no = any(start.opening_entries) as is_brought_in
    from {{ ref('int_postings') }} as p
    inner join accounts as a on p.account = a.account and a.part in ('result', 'clearing', 'retained')
    inner join {{ ref('int_book_start') }} as start on true
    where {{ is_open('p.date') }}
),

-- Only these can close anything.
vouchers as (
    select
        p.entry_no,
        bool_or(a.part in ('clearing', 'retained')) as carries,
        bool_and(coalesce(a.part in ('result', 'clearing', 'retained'), false)) as moves_no_assets,
        -- Deductions are closed into sales, before sales are closed.
        bool_and(coalesce(a.role in ('sales', 'sales_deductions'), false))
        and bool_or(a.role = 'sales_deductions' and p.amount < 0) as closes_deductions
    from {{ ref('int_occasional_postings') }} as p
    left join accounts as a on p.account = a.account
    where {{ is_open('p.date') }} and p.entry_no in (
        select lines.entry_no from lines
        where not lines.is_brought_in and (lines.part <> 'result' or lines.role = 'sales_deductions')
    )
    group by p.entry_no
)

select
    l.entry_no, l.line_no, l.account, l.amount, l.party, l.part, l.role, l.is_brought_in,
    -- Production costs pass on to stock within the month.
    l.is_production and l.amount < 0 and coalesce(l.entry_no, 0) in (
        select o.entry_no from {{ ref('int_postings') }} as o
        where o.entry_no is not null and {{ is_open('o.date') }} and {{ has_role('wip cogs', 'o.account') }}
    ) as is_passed_on,
    {{ dated_for_statements('l.date', 'l.is_brought_in') }} as date,
    -- A closing voucher may also accrue tax or cost the month. Then only the lines that empty an account close.
    l.part = 'result' and (
        v.closes_deductions
        or (v.carries and (v.moves_no_assets or (l.amount * l.usual_side < 0 and not l.is_production)))
    ) is not true as is_earned
from lines as l
left join vouchers as v on l.entry_no = v.entry_no
