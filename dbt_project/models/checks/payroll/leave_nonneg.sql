with records as materialized (
    select employee, date, kind, days from {{ current_rows('leave') }} as leave
    where date <= {{ period_end() }}
),

-- A balance at a month end opens the next day.
opened as (
    select
        employee,
        max(case when extract(day from date + 1) = 1 then date + 1 else date end)
        filter (where kind = 'opening') as since,
        (array_agg(days order by date desc) filter (where kind = 'opening'))[1] as opening
    from records
    group by employee
),

used as materialized (
    select opened.employee, opened.since, opened.opening, coalesce(sum(records.days), 0) as days
    from opened
    left join records
        on opened.employee = records.employee and records.kind <> 'opening'
            and records.date >= coalesce(opened.since, '-infinity')
    group by opened.employee, opened.since, opened.opening
),

contracts as (
    select
        employee, leave_days, starts_on,
        least(ends_on, {{ period_end() }}) as ends_on,
        min(starts_on) over (partition by employee) as hired_on,
        max(starts_on) over (partition by employee) as latest
    from {{ current_rows('contracts') }} as contracts
    where starts_on <= {{ period_end() }}
),

-- A first or last month that is at least half worked counts whole.
spans as (
    select
        employee,
        {{ months_at('starts_on') }} - case
            when starts_on = hired_on and extract(day from starts_on) <= 16 then {{ months_at('starts_on') }} % 1 else 0
        end as first_month,
        case
            when starts_on = latest and extract(day from ends_on) >= 15 then ceil({{ months_at('ends_on + 1') }})
            else {{ months_at('ends_on + 1') }}
        end as last_month,
        coalesce(leave_days, {{ rule_at_period_end('leave_days') }} + coalesce(floor(
            extract(year from age(ends_on + 1, hired_on)) / nullif({{ rule_at_period_end('leave_seniority_years') }}, 0)
        ), 0)) as yearly
    from contracts
),

earned as (
    select
        used.employee, used.days, used.since,
        coalesce(used.opening, 0) as opening,
        bool_or(spans.employee is not null and spans.yearly is null) as lacks_rule,
        -- With no opening row, what was earned before the book starts may or may not be left.
        {% for name, since in [('surely', 'coalesce(used.since, ' ~ pay_start() ~ ')'), ('at_most', 'used.since')] %}
            round(coalesce(sum(
                greatest(spans.last_month - greatest(spans.first_month, {{ months_at(since) }}), 0) * spans.yearly / 12
            ), 0), 2) as {{ name }}{{ ',' if not loop.last }}
        {% endfor %}
    from used
    left join spans on used.employee = spans.employee
    group by used.employee, used.days, used.opening, used.since
),

-- Half a day or more of leave earned rounds up.
balances as (
    select
        employee, days, lacks_rule,
        case when since is not null and not lacks_rule then opening + surely - days end as remaining,
        opening + greatest(surely, round(surely)) as surely,
        opening + greatest(at_most, round(at_most)) as at_most
    from earned
)

select
    employee as ref, null::date as date, days, at_most as earned, 'overdrawn' as cause,
    case when lacks_rule then 0 else ceil(greatest(days - at_most, 0)) end as difference,
    case when lacks_rule then 'no_rule' when days > surely and days <= at_most then 'no_opening' end as doubt
from balances
union all
-- Two half days may share a date.
select
    employee as ref, date, days, null as earned, 'repeated' as cause,
    ceil(abs(days)) * (count(*) - 1) as difference, null as doubt
from records
group by employee, date, kind, days
having count(*) > 1 and (kind = 'opening' or sum(days) > 1)
union all
-- A payslip may print the balance in whole days.
select
    slips.employee as ref, slips.month as date, slips.leave_left as days, balances.remaining as earned,
    'payslip_differs' as cause, ceil(abs(slips.leave_left - balances.remaining)) as difference, null as doubt
from {{ ref('stg_payslips') }} as slips
inner join balances on slips.employee = balances.employee
where
    slips.month = {{ period_end() }} and abs(slips.leave_left - balances.remaining) > 0.05
    and slips.leave_left not in (floor(balances.remaining), round(balances.remaining))
