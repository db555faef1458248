{{ config(materialized='view') }}

{% set year = fiscal_year_of(period_end()) %}

with accounts as materialized (
    select t.account, t.balance from {{ ref('int_account_totals') }} as t
    inner join {{ ref('int_journal_accounts') }} as a on t.account = a.code
    where a.class = 'income_tax_payable'
),

months as materialized (
    select
        e.month,
        coalesce(-sum(e.amount) filter (where a.class <> 'income_tax'), 0) as profit,
        coalesce(sum(e.amount) filter (where a.class = 'income_tax'), 0) as accrued
    from {{ ref('int_earnings') }} as e
    inner join {{ ref('int_journal_accounts') }} as a on e.account = a.code
    group by e.month
),

-- Tax is accrued every month, every quarter or once a year, as the book has done so far.
habit as materialized (
    select
        {{ fiscal_year_of(period_end() ~ ' + 1') }} > {{ period_end() }} as ends_year,
        coalesce(bool_or(accrued > 0 and not {{ ends_a_quarter('month') }}), false) as is_monthly,
        coalesce(bool_or(accrued > 0) and {{ ends_a_quarter(period_end()) }}, false) as ends_quarter,
        coalesce(bool_or(accrued <> 0 and month = {{ period_end() }}), false) as has_accrued
    from months
    where month > {{ period_end() }} - 366
),

-- What an earlier quarter owed has fallen due, and this quarter's may be paid month by month.
profits (profit, paid) as (
    select unnest(array[sum(greatest(profit, 0)) over later, sum(profit) over later]), 0
    from months
    where
        month >= {{ first_day_of_quarter(period_end()) }}
        and (select habit.is_monthly or habit.ends_quarter from habit)
    window later as (order by month desc)
    union all
    select
        (select sum(months.profit) from months where months.month >= {{ year }}),
        coalesce(sum(p.amount), 0) + (
            select coalesce(sum(o.amount), 0) from {{ ref('int_daily_postings') }} as o
            where o.account in (select accounts.account from accounts) and (o.is_opening or o.date < {{ year }})
        )
    from {{ ref('int_occasional_postings') }} as p
    where p.account = any(array(select accounts.account from accounts)) and p.amount > 0 and p.date >= {{ year }}
        and not p.is_opening
    having (select habit.ends_year from habit)
),

readings as (
    select profits.paid - {{ in_base('greatest(profits.profit, 0) * rates.value / 100') }} as amount,
    rates.value as rate
    from profits
    inner join {{ ref('stg_rules') }} as rates
        on rates.rule = 'income_tax_rate' and rates.in_force @> {{ period_end() }}
    union all
    select 0 as amount, 100 as rate from habit where has_accrued or not (is_monthly or ends_quarter or ends_year)
),

-- The usual rate is the highest, so another counts only if it agrees.
nearest as (
    select case when abs(r.amount - held.balance) <= 3 * {{ one_unit() }} then 0 else held.balance - r.amount end as gap
    from readings as r
    cross join (select sum(balance) as balance from accounts) as held
    order by
        abs(r.amount - held.balance) <= 3 * {{ one_unit() }} desc, r.rate = 100 asc, r.rate desc,
        abs(r.amount - held.balance) asc
    limit 1
)

select account, balance - nearest.gap as amount from accounts cross join nearest
