{% set funds = ['social', 'health', 'unemployment'] %}

with law as materialized (
    select
        {% for fund in funds %}
            {{ rule_at_period_end('employee_' ~ fund ~ '_rate') }} as own_{{ fund }},
            {{ rule_at_period_end('employer_' ~ fund ~ '_rate') }} as {{ fund }}{{ ',' if not loop.last }}
        {% endfor %}
),

sheet as materialized (
    select
        min(first_day) as since, count(*) * {{ one_unit() }} as tolerance, string_agg(distinct filter, '; ') as filter,
        sum(gross) as gross, sum(net) as net, coalesce(sum(advance), 0) as advance, sum(pit) as pit,
        coalesce(sum(other_deductions), 0) as other, sum(employee_insurance) as withheld,
        sum(employer_insurance) as contributed, sum(union_fee) as union_fee, array_agg(net) as each_net,
        coalesce(sum(meal), 0) as meal, sum(employee_social / own_social) as one_percent,
        -- A sheet with no employer's share implies it, fund by fund if it prints them.
        sum(coalesce(
            {% for fund in funds %}
                {{ '+' if not loop.first }} employee_{{ fund }} * {{ fund }} / own_{{ fund }}
            {% endfor %},
            employee_insurance * (social + health + unemployment) / (own_social + own_health + own_unemployment)
        )) as implied
    from {{ ref('stg_payroll_lines') }}
    cross join law
    having count(*) > 0
),

vouchers as materialized (
    select * from {{ ref('int_payroll_vouchers') }} where date >= (select sheet.since from sheet)
),

-- Bonuses accrued, sick pay and casual labour pass through wages payable, and may not be on the sheet.
extras as (
    select
        coalesce(sum(gross) filter (where is_extra), 0) as gross,
        coalesce(sum(net) filter (where is_extra or (cost = 0 and net > 0)), 0) as net,
        -- A payment may settle part of an earlier month's wages in another way.
        coalesce(sum(net) filter (where has_money and cost = 0), 0) as set_off
    from vouchers
),

figures as materialized (
    select f.*, sheet.since, sheet.filter
    from sheet
    cross join extras
    cross join lateral (
        values
        ('gross pay', array['EMPLOYER-COST'], sheet.tolerance,
            -- Some books credit only the net pay, or pay meals apart.
            array[sheet.gross, sheet.gross + extras.gross, sheet.net + sheet.advance, sheet.gross - sheet.meal]),
        -- Advances and other deductions may be cleared in another account, or later.
        ('net pay', array['NET-TIE'], sheet.tolerance, array[
            {% for extra in ['', ' + extras.net', ' + extras.set_off', ' - sheet.meal'] %}
                sheet.net + sheet.advance{{ extra }}, sheet.net{{ extra }}, sheet.net + sheet.other{{ extra }},
                sheet.net + sheet.advance + sheet.other{{ extra }}{{ ',' if not loop.last }}
            {% endfor %}
        ]),
        -- A safe employer pays 0.2% less into the accident fund.
        ('insurance', array['INSURANCE-TIE'],
            case when coalesce(sheet.contributed, sheet.one_percent) is null then sheet.withheld / 50 else 0 end
            + 6 * sheet.tolerance,
            array[
                sheet.withheld + coalesce(sheet.contributed, sheet.implied),
                case when sheet.contributed is null then sheet.withheld + sheet.implied - sheet.one_percent / 5 end
            ]),
        -- Members' dues, of a half or one percent, may share the account.
        ('the union fee', array['INSURANCE-TIE'], 2 * sheet.tolerance,
            array[sheet.union_fee, sheet.union_fee + sheet.other, sheet.union_fee * 1.25, sheet.union_fee * 1.5]),
        ('income tax', array['PIT-TIE', 'PIT-GL-CARRY'], sheet.tolerance, array[sheet.pit])
    ) as f (figure, feeds, tolerance, readings)
),

postings as materialized (
    select p.figure, v.entry_no, v.entry, v.date, p.amount
    from vouchers as v
    cross join lateral (
        values
        ('gross pay', v.gross),
        ('net pay', v.net),
        -- Sick pay that the company advances is debited there, and is no reversal.
        ('insurance', case
            when (v.has_money and not v.has_wages) or v.has_penalty then 0
            when v.insurance > 0 or v.cost < 0 or v.net > 0 and v.pit + v.union_fee < 0 then v.insurance
        end),
        ('the union fee', case when v.has_wages or not v.has_money then v.union_fee end),
        ('income tax', case when v.has_wages then v.pit end)
    ) as p (figure, amount)
    where p.amount <> 0
),

{{ compare_figures('figures', 'postings') }},

owed as materialized (
    select
        min(p.account) as account, -sum(p.amount) as closing,
        coalesce(-sum(p.amount) filter (where p.is_opening or p.date < (select sheet.since from sheet)), 0) as opening
    from {{ ref('int_postings') }} as p
    where {{ has_role('wages_payable', 'p.account') }}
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

settled as (
    select
        owed.*, sheet.net, sheet.filter, sheet.each_net, sheet.tolerance,
        -- What the month's own vouchers got wrong is reported with them.
        owed.closing - coalesce((select c.difference from compared as c where c.figure = 'net pay'), 0)
        - coalesce((select sum(expensed.cost) from expensed), 0) as left_unpaid,
        sheet.net + sheet.other + sheet.tolerance + (select extras.net from extras) as most
    from owed
    cross join sheet
)

select
    feeds,
    coalesce(entry, (
        select min(p.account) from {{ ref('int_postings') }} as p
        inner join {{ ref('stg_accounts') }} as a on p.account = a.code
        where compared.difference <> 0 and a.role = case
            when compared.figure like '% pay' then 'wages_payable'
            when compared.figure = 'income tax' then 'pit_payable'
            else 'insurance_payable'
        end
    ), 'payroll') as ref,
    entry, 'payroll' as report, filter,
    figure as measure, recorded, {{ in_base('expected') }} as expected, suspects,
    -- Net pay is wrong whenever one of its parts is.
    case
        when filter is not null or (figure = 'net pay' and count(nullif(difference, 0)) over () > 1) then 0
        else difference
    end as difference,
    'payroll_differs' as cause,
    case when filter is not null and difference <> 0 then 'filtered' end as doubt
from compared
union all
select
    array['WAGES-GL-TIE'] as feeds, entry as ref, entry, 'payroll' as report, null as filter, null as measure,
    cost as recorded, 0 as expected, null as suspects, cost as difference, 'wages_expensed_twice' as cause,
    null as doubt
from expensed
union all
select
    array['WAGES-GL-TIE', 'VARIANCE-UNEXPLAINED'] as feeds, account as ref, null as entry, 'payroll' as report, filter,
    null as measure, closing as recorded, net as expected,
    (select {{ some_of('v.entry', 'v.paid desc') }} from vouchers as v where v.has_wages and v.paid > 0) as suspects,
    case when known.is_known and left_unpaid < 0 then left_unpaid else 0 end as difference,
    'wages_overpaid' as cause,
    case when not known.is_known then 'no_openings' when left_unpaid > most then 'older_wages' end as doubt
from settled
cross join {{ ref('int_openings_known') }} as known
where account is not null
union all
-- Nothing, everyone, or all but one may be unpaid. Any other part could hide a payment made twice.
select
    array['VARIANCE-UNEXPLAINED'] as feeds, account as ref, null as entry, 'payroll' as report, filter,
    null as measure, closing as recorded, net as expected, null as suspects, 0 as difference, null as cause,
    'wages_part_paid' as doubt
from settled
where
    left_unpaid > most - net and left_unpaid < net - tolerance
    and left_unpaid <> all(each_net) and net - left_unpaid <> all(each_net)
