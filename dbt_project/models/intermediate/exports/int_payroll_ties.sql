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
        sum(employer_insurance) as contributed, sum(union_fee) as union_fee,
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

{{ compare_figures('figures', 'postings') }}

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
    figure as measure, recorded, {{ in_base('expected') }} as expected, suspects, difference as gap,
    -- Net pay is wrong whenever one of its parts is.
    case
        when filter is not null or (figure = 'net pay' and count(nullif(difference, 0)) over () > 1) then 0
        else difference
    end as difference,
    'payroll_differs' as cause,
    case when filter is not null and difference <> 0 then 'filtered' end as doubt
from compared
