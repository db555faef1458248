-- A shortage or surplus that this month's count found may await a decision, until the year ends.
with counted as materialized (
    select distinct abs(unnest(array[variance, sum(variance) over (partition by report_no, sign(variance))])) as amount
    from (select report_no, value - book_value as variance from {{ reported('count_lines') }} as counts) as variances
    where {{ fiscal_year_of(period_end()) }} = {{ fiscal_year_of(period_end() ~ ' + 1') }}
),

lines as (
    select
        account, entry, date, document, amount,
        sum(amount) over (partition by account order by date) as balance_that_day,
        sum(amount) over (partition by account) as balance,
        row_number() over (order by date, entry_no, line_no) as id
    from {{ postings_on('clearing') }} as postings
),

-- Each step clears more of what is left: by balance, by document, by opposite amount, by day.
by_balance as (
    select
        *,
        coalesce(date <= max(date) filter (where balance_that_day = 0) over (partition by account), false)
        or (document is not null and sum(amount) over (partition by account, document) = 0) as is_cleared_1
    from lines
),

ranked as (
    select *, row_number() over (partition by account, is_cleared_1, amount order by id) as nth
    from by_balance
),

by_amount as (
    select
        *,
        is_cleared_1 or count(*) over (partition by account, is_cleared_1, abs(amount), nth) = 2 as is_cleared_2
    from ranked
),

by_day as (
    select
        *,
        is_cleared_2 or sum(amount) over (partition by account, is_cleared_2, date) = 0 as is_cleared
    from by_amount
),

-- If one line is the whole balance, the others clear each other.
judged as (
    select
        *,
        max(id) filter (where not is_cleared and amount = balance) over (partition by account) as sole_id
    from by_day
)

select
    coalesce(entry, account) as ref, entry, account, date,
    amount as recorded,
    0 as expected,
    case
        when is_cleared or id <> sole_id or not openings.is_known then 0
        when {{ in_period('date') }} and abs(amount) in (select counted.amount from counted) then 0
        else amount
    end as difference,
    'uncleared' as cause,
    case when balance <> 0 and not openings.is_known then 'no_openings' end as doubt
from judged
cross join {{ ref('int_openings_known') }} as openings
