with slips as materialized (
    select employee, month, twelfth, thirteenth from {{ ref('int_pay_months') }}
    where slips > 0 and not is_carried
),

chart as (
    select exists(select 1 from {{ ref('stg_accounts') }} where role = 'thirteenth_accrual') as has_own_account
),

lines as materialized (
    select
        p.is_opening, p.party, p.document,
        -p.amount as amount,
        -- Among other accruals, it is known by its words, its party, its voucher or its amount.
        chart.has_own_account or coalesce(
            p.memo ~* '(th.ng|month) *(thứ )?13|13th|thirteenth'
            or p.party in (select slips.employee from slips)
            or (p.amount > 0 and p.entry_no in (
                select pay.entry_no from {{ ref('int_pay_lines') }} as pay where pay.kind = 'wages'
            ))
            or ({{ pay_month('p.date') }}, -p.amount) in (
                select slips.month, sum(slips.twelfth) as accrual from slips group by slips.month
            ),
            false
        ) as is_thirteenth
    from {{ postings_on('thirteenth_accrual accruals') }} as p
    inner join chart on true
    where
        {{ has_role('thirteenth_accrual', 'p.account') }}
        or (not chart.has_own_account and {{ has_role('accruals', 'p.account') }})
),

ledger as materialized (
    select
        coalesce(sum(amount) filter (where is_thirteenth), 0) as balance,
        coalesce(sum(amount) filter (where is_thirteenth and is_opening), 0) as opening,
        coalesce(sum(amount) filter (where not is_thirteenth and party is null and is_opening), 0) as unknown_opening,
        coalesce(sum(amount) filter (where not is_thirteenth and party is null), 0) as unknown_balance,
        -- It is owed by contract, not by law, so a company that never accrues or pays it owes none.
        coalesce(bool_or(is_thirteenth), false)
        or exists (select 1 from slips where slips.thirteenth <> 0) as is_granted
    from lines
),

items as materialized (
    select employee as ref, sum(twelfth - thirteenth) as amount, 'accrued' as cause
    from slips
    where (select ledger.is_granted from ledger)
    group by employee
    union all
    select 'opening' as ref, opening as amount, 'brought_in' as cause from ledger
    where opening <> 0
),

gap as (
    select
        ledger.balance - (select coalesce(sum(items.amount), 0) from items) as unexplained,
        case when ledger.is_granted then ledger.unknown_opening else ledger.unknown_balance end <> 0
        and not {{ is_kept('role:thirteenth_accrual') }} as is_mixed,
        case when chart.has_own_account
            then {{ is_scheduled('thirteenth_accrual') }} else {{ is_scheduled('accruals') }} end
            as is_scheduled
    from ledger
    cross join chart
),

-- A twelfth of the whole payroll rounds differently from each person's.
remainder as (
    select
        is_mixed and not is_scheduled as is_mixed,
        case
            when is_scheduled or abs(unexplained) <= (select count(*) from slips) * {{ cost_rounding() }} / 2 then 0
            else unexplained
        end as unexplained
    from gap
)

select
    ref, amount, 0 as unexplained,
    case when amount < 0 and cause = 'accrued' then 'paid_out' when amount <> 0 then cause end as cause,
    null as doubt
from items
union all
select
    'ledger' as ref, 0 as amount, unexplained,
    case when unexplained <> 0 then 'ledger_differs' end as cause,
    case when is_mixed then 'shared_account' end as doubt
from remainder
where unexplained <> 0 or is_mixed
