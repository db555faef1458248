{{ config(materialized='view') }}

with accounts as materialized (
    select
        t.account, t.balance, a.class,
        case when s.is_whole then s.date else '-infinity' end as explained_to
    from {{ ref('int_account_totals') }} as t
    inner join {{ ref('int_journal_accounts') }} as a on t.account = a.code
    left join {{ ref('int_schedules') }} as s on t.account = s.account
    where t.role = 'retained_earnings'
),

-- A book that has an account for this year's result closes into no other.
current_year as materialized (
    select account, class = 'current_profit' as is_apart from accounts
    order by class = 'current_profit' desc, class = 'earlier_profit' asc, account asc
    limit 1
),

lines as materialized (
    select entry_no, account, amount, date, part, is_brought_in from {{ ref('int_result_postings') }}
    where part in ('retained', 'clearing') or (part = 'result' and not is_earned)
),

vouchers as materialized (
    select
        entry_no, max(date) as date, sum(amount) as paid_out, bool_or(part <> 'retained') as is_closing,
        bool_or(part <> 'result') as carries,
        bool_or(part = 'retained') as reaches_equity, sum(amount) filter (where account = c.account_no) as on_current
    from lines
    left join (select account as account_no from current_year) as c on true
    where not is_brought_in
    group by entry_no
),

declared as (
    select sum(amount) as amount from {{ current_rows('dividends') }} as dividends
    where kind = 'declared'
    group by grouping sets ((document), (date), (record_no))
),

judged as materialized (
    select
        v.entry_no, v.date, v.paid_out, v.reaches_equity,
        case
            when v.paid_out <> 0 then v.paid_out in (select declared.amount from declared)
                and (v.on_current is null or not c.is_apart)
            when v.is_closing then v.on_current is not null or not c.is_apart or not v.reaches_equity
            -- Last year's result moves whole.
            else v.on_current = -(
                select sum(l.amount) from lines as l
                where l.account = c.account and l.date < {{ fiscal_year_of('v.date + 1') }}
            )
        end is true as is_known
    from vouchers as v
    cross join current_year as c
),

unknown as (
    select l.account, l.date, l.amount from lines as l
    inner join judged on l.entry_no = judged.entry_no
    where l.part = 'retained' and not judged.is_known
    union all
    -- A result that was closed to some other account never arrived.
    select c.account, judged.date, -judged.paid_out as amount from judged
    cross join current_year as c
    where not (judged.is_known or judged.reaches_equity) and judged.paid_out <> 0
    union all
    -- So did one that a closing left behind.
    select c.account, closed.day, -sum(p.amount) as amount
    from {{ ref('int_result_months') }} as p
    inner join {{ ref('int_statement_accounts') }} as a on p.account = a.account
    inner join (
        select {{ last_day_of_month('max(date)') }} as day from vouchers where is_closing and carries
    ) as closed on p.date <= closed.day
    cross join current_year as c
    where p.part in ('result', 'clearing') and not a.is_production
    group by c.account, closed.day
)

select a.account, a.balance - coalesce(sum(unknown.amount), 0) as amount
from accounts as a
left join unknown on a.account = unknown.account and a.explained_to < unknown.date
group by a.account, a.balance
