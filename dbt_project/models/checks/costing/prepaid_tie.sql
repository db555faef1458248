with schedules as (
    select
        prepaid as code, amount, months,
        coalesce(booked_on, starts_on) < {{ first_day_of_book() }} as is_carried,
        {{ months_charged('starts_on', 'months', first_day_of_book()) }} as months_before,
        {{ months_charged('starts_on', 'months', '(' ~ period_end() ~ ' + 1)') }} as months_so_far
    from {{ current_rows('prepaids') }} as prepaids
    where coalesce(booked_on, starts_on) <= {{ period_end() }}
),

lines as materialized (
    select coalesce(document, entry) as code, entry, document, amount, is_opening
    from {{ ref('int_cost_balance_lines') }}
    where role = 'prepaid'
),

-- The monthly charges may cite a schedule whose cost was booked under its bill's number. That cost
-- is then tied apart from them.
booked_apart as materialized (
    select s.code, s.amount
    from schedules as s
    inner join lines on s.code = lines.code and not lines.is_opening
    where not s.is_carried
    group by s.code, s.amount
    having max(lines.amount) < 0
),

ledger as materialized (
    select * from lines
    union all
    select code, null as entry, code as document, amount, false as is_opening from booked_apart
),

-- A schedule of no months is expensed at once.
register as materialized (
    select
        code,
        {{ in_base('coalesce(amount * (months - months_before) / nullif(months, 0), 0)') }}
        * is_carried::integer as opening,
        {{ in_base('coalesce(amount * (months - months_so_far) / nullif(months, 0), 0)') }} as amount,
        ceil(months_so_far) * {{ cost_rounding() }} as rounding
    from schedules
    union all
    select 'the cost of ' || code as code, 0 as opening, amount, 0 as rounding from booked_apart
)

select * from ({{ tie_balances('ledger', 'register') }}) as balances
