with contracts as materialized (
    select
        employee, starts_on, ends_on, base_wage,
        region not in (1, 2, 3, 4) or dependants <> abs(round(dependants)) as is_impossible,
        leave_days < {{ rule_at_period_end('leave_days') }} and coalesce(kind, '') <> 'casual' as lacks_leave,
        max(coalesce(ends_on, 'infinity')) over (
            partition by employee order by starts_on rows between unbounded preceding and 1 preceding
        ) as earlier_end
    from {{ current_rows('contracts') }} as contracts
    where starts_on <= {{ period_end() }}
),

-- In the month of a change, a payslip may show either figure or a blend of the two.
wages as (
    select
        s.employee, s.month,
        sum(s.base_wage + s.allowance) as recorded,
        sum(
            abs(s.base_wage - least(greatest(s.base_wage, m.least_base_wage), m.most_base_wage))
            + abs(s.allowance - least(greatest(s.allowance, m.least_allowance), m.most_allowance))
        ) as gap,
        count(*) filter (where coalesce(s.paid_days, 1) <> 0) as paying,
        -- Null where one of them is for a whole month of unstated length.
        case when count(s.paid_days) = count(*) then sum(s.paid_days) end as days,
        sum(s.gross) - max(s.gross) as repeated
    from {{ ref('stg_payslips') }} as s
    inner join {{ ref('int_pay_months') }} as m on s.employee = m.employee and s.month = m.month
    -- A further payslip for a bonus alone states no wage.
    where s.base_wage + s.allowance <> 0 or not m.earns_wage
    group by s.employee, s.month
),

judged as (
    select
        m.*, wages.recorded, wages.gap, wages.repeated,
        case
            when m.slips is null then 'no_payslip'
            when m.contracts is null and (m.earns_wage or hired.since is null or hired.since > m.month)
                then 'no_contract'
            when wages.paying > 1 and coalesce(wages.days > m.standard_days, true)
                then 'paid_twice'
            when wages.gap <> 0 then 'wage_differs'
            -- No way of counting gives a month fewer than 20 working days.
            when
                m.earns_wage and m.days_employed < extract(day from m.month)
                and coalesce(m.paid_days, 20) > m.days_employed
                then 'paid_beyond_contract'
            when employees.employee is null and {{ is_kept('employees') }} then 'unknown_employee'
        end as cause
    from {{ ref('int_pay_months') }} as m
    left join wages on m.employee = wages.employee and m.month = wages.month
    left join (
        select employee, min(starts_on) as since from contracts group by employee
    ) as hired on m.employee = hired.employee
    left join {{ current_rows('employees') }} as employees on m.employee = employees.employee
    where m.slips > 0 or (
        not m.is_carried and m.month < {{ as_of_date() }}
        -- Employed for a weekend only, they may have had no working day.
        and not (extract(isodow from m.first_day) >= 6 and extract(isodow from m.first_day) + m.days_employed <= 8)
    )
)

select
    employee as ref, month as date, recorded, most_insured as expected, days_employed, cause,
    case cause
        when 'no_payslip' then -most_insured
        when 'wage_differs' then gap
        when 'paid_twice' then repeated
        when 'paid_beyond_contract' then insured * (1 - days_employed / coalesce(paid_days, 20))
        when 'no_contract' then gross
        when 'unknown_employee' then gross
        else 0
    end as difference
from judged
union all
select
    employee as ref, starts_on as date, null as recorded, base_wage as expected, null as days_employed,
    case
        when ends_on < starts_on then 'ends_before_start'
        when is_impossible then 'impossible_terms'
        when lacks_leave then 'too_little_leave'
        else 'overlap'
    end as cause,
    base_wage as difference
from contracts
where
    ends_on < starts_on or is_impossible
    or (lacks_leave and coalesce(ends_on >= {{ pay_start() }}, true))
    or (earlier_end >= starts_on and least(earlier_end, ends_on) >= {{ pay_start() }})
