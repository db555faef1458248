with calendar as (
    select
        {{ period_start() }} as month,
        {{ fiscal_year_of(period_end()) }} as year_start,
        (extract(month from {{ period_end() }})::integer + 13 - {{ first_fiscal_month() }}) % 12 as months_gone,
        {{ is_kept('finished_period') }} and {{ is_kept('entries_in_period') }} as has_ended
)

select
    month, year_start, has_ended,
    has_ended and months_gone % 3 = 0 as ends_quarter,
    has_ended and months_gone = 0 as ends_year,
    (select date_trunc('month', min(date)::timestamp)::date from {{ ref('stg_entries') }}) as first_month,
    -- With no opening balances, paying last month's debts would look wrong.
    (select is_known from {{ ref('int_openings_known') }}) and isfinite({{ first_day_of_book() }}) as knows_openings,
    {{ rule_at_period_end('journal_rounding_minor_units') }} * 0.1 ^ {{ company('minor_units') }} as rounding,
    {{ rule_at_period_end('journal_habit_percent') }} / 100 as habit
from calendar
