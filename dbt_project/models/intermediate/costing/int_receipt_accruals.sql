with receipts as materialized (
    select document, min(party) as party, min(date) as date, sum(value) as value, bool_and(is_carried) as is_carried
    from {{ ref('stg_goods_receipts') }}
    group by document
),

lines as materialized (
    select p.entry_no, p.amount, a.role, coalesce(p.document, p.entry) as document
    from {{ ref('int_unsettled_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where
        exists (select 1 from receipts) and not p.is_opening
        and {{ has_role('grni ap_control inventory', 'p.account') }}
),

receiving_vouchers as (
    select bool_or(lines.role = 'ap_control') as is_on_payables
    from lines
    left join receipts on lines.document = receipts.document
    group by lines.entry_no
    having bool_or(receipts.document is not null)
),

-- With no account of its own the debt is in payables, unless the receipts' vouchers show otherwise.
home as materialized (
    select
        case
            when exists (select 1 from {{ ref('stg_accounts') }} as a where a.role = 'grni') then 'grni'
            when coalesce(bool_or(is_on_payables), true) then 'ap_control'
        end as role
    from receiving_vouchers
),

accrued as materialized (
    select document, -sum(amount) as amount from lines
    where role = (select home.role from home)
    group by document
),

-- A bill either takes over its receipt's provisional credit, or is posted in full, with that
-- credit reversed or never made. What stands under the receipt's number tells which.
reliefs as (
    select
        m.*,
        case when m.is_partial then {{ cost_rounding() }} else 0 end as rounding,
        (bill.document is not null and (select home.role from home) = 'grni')
        or abs(coalesce(own.amount, 0) - case when r.is_carried then 0 else r.value end)
        < abs(sum(m.value) over (partition by m.receipt)) / 2 as is_under_bill
    from {{ ref('int_receipt_matches') }} as m
    inner join receipts as r on m.receipt = r.document
    left join accrued as own on m.receipt = own.document
    left join accrued as bill on m.bill = bill.document
),

records as (
    select document, document as receipt, party, date, value as amount, 0 as rounding from receipts
    union all
    select
        case when is_under_bill then bill else receipt end as document,
        receipt, party, date, -value as amount, rounding
    from reliefs
)

select
    document, receipt, party, date, amount,
    amount - rounding as lowest,
    amount + rounding as highest,
    -- With no bill lines, nothing says which receipts are still unbilled.
    {{ is_kept('bill_lines') }} is not true as is_optional,
    (select home.role from home) as role
from records
