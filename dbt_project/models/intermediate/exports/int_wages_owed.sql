with sheet as materialized (
    select
        min(first_day) as since, count(*) * {{ one_unit() }} as tolerance, sum(net) as net, array_agg(net) as each_net,
        coalesce(sum(advance), 0) as advance, coalesce(sum(other_deductions), 0) as other
    from {{ ref('stg_payroll_lines') }}
    having count(*) > 0
),

vouchers as materialized (
    select * from {{ ref('int_payroll_vouchers') }} where date >= (select sheet.since from sheet)
),

owed as materialized (
    select
        min(p.account) as account, -sum(p.amount) as closing,
        coalesce(-sum(p.amount) filter (where p.is_opening or p.date < (select sheet.since from sheet)), 0) as opening
    from {{ postings_on('wages_payable') }} as p
),

-- Wages that are paid straight to a cost account are expensed twice, and stay in the payable.
expensed as materialized (
    select v.entry, v.cost from vouchers as v
    cross join sheet
    cross join owed
    where v.paid > 0 and v.cost > 0 and not v.has_wages and v.cost <= owed.closing and (
        v.cost in (owed.opening, sheet.net, sheet.advance, owed.closing - sheet.net)
        or (v.speaks_of_wages and v.cost = any(sheet.each_net || owed.closing))
        or (v.speaks_of_wages and v.cost >= (select min(net) / 2 from unnest(sheet.each_net) as net where net > 0)
            and owed.closing - sheet.net >= v.cost)
    )
),

settled as materialized (
    select
        owed.*, sheet.net, sheet.each_net, sheet.tolerance,
        -- What the month's own vouchers got wrong is reported with them.
        owed.closing - coalesce((select t.gap from {{ ref('int_payroll_ties') }} as t where t.measure = 'net pay'), 0)
        - coalesce((select sum(expensed.cost) from expensed), 0) as left_unpaid,
        sheet.other + sheet.tolerance + (
            select coalesce(sum(v.net), 0) from vouchers as v where v.is_extra or (v.cost = 0 and v.net > 0)
        ) as beside_net
    from owed
    cross join sheet
    where owed.account is not null
)

select
    array['WAGES-GL-TIE'] as feeds, entry as ref, entry, cost as recorded, 0 as expected, null as suspects,
    cost as difference, 'wages_expensed_twice' as cause, null as doubt
from expensed
union all
select
    array['WAGES-GL-TIE', 'VARIANCE-UNEXPLAINED'] as feeds, account as ref, null as entry, closing as recorded,
    net as expected,
    (select {{ some_of('v.entry', 'v.paid desc') }} from vouchers as v where v.has_wages and v.paid > 0) as suspects,
    case when known.is_known and left_unpaid < 0 then left_unpaid else 0 end as difference,
    'wages_overpaid' as cause,
    case when not known.is_known then 'no_openings' when left_unpaid > net + beside_net then 'older_wages' end as doubt
from settled
cross join {{ ref('int_openings_known') }} as known
union all
-- Nobody, everyone, one or all but one may be unpaid. Any other part could hide a payment made twice.
select
    array['VARIANCE-UNEXPLAINED'] as feeds, account as ref, null as entry, closing as recorded, net as expected,
    null as suspects, 0 as difference, null as cause, 'wages_part_paid' as doubt
from settled
where
    left_unpaid > beside_net and left_unpaid < net - tolerance
    and left_unpaid <> all(each_net) and net - left_unpaid <> all(each_net)
