with {{ journal_norms() }},

balances as materialized (select * from {{ ref('int_account_balances') }}),

accounts as materialized (
    select code, role, is_disputed, opening - year_opening as opening, closing - year_opening as closing
    from balances
    where
        (type in ('income', 'expense') or role = 'result_clearing')
        -- Production costs go to work in progress, and provisional tax may wait for the year end.
        and class not in ('direct_materials', 'direct_labour', 'overhead', 'plant_costs', 'income_tax')
        -- RETAINED-ROLL has the year end.
        and {{ norm('has_ended and knows_openings') }}
        and not ({{ norm('ends_year') }} and {{ is_checked('group', 'role:retained_earnings') }})
),

habits as materialized (
    select
        max(entry) filter (where is_closing and month = {{ norm('month') }}) as closing_entry,
        bool_or(retained <> 0 and (is_closing or clearing <> 0) and month = {{ norm('month') }}) is true
            as carries_result,
        bool_or(is_closing and ({{ norm('ends_quarter') }} or not {{ ends_a_quarter('month') }})) is true
        -- A book that opens in mid-quarter with this year's profit, and no income, closes each month.
        or (
            {{ norm('first_month = month') }} and not {{ ends_a_quarter(norm("month - interval '1 month'")) }}
            and (select bool_and(a.opening = 0) from accounts as a)
            and exists (select 1 from balances as b where b.class = 'current_profit' and b.opening <> 0)
            and exists (select 1 from {{ ref('stg_openings') }} as o where o.is_stated)
        ) as closes_monthly
    from {{ ref('int_recent_vouchers') }}
    where month >= {{ norm("month - interval '3 months'") }}
),

unclosed as materialized (
    select * from accounts
    where abs(closing) > {{ norm('rounding') }} and not is_disputed and role <> 'result_clearing'
),

-- A voucher that was keyed after the closing entry is all that its accounts still hold.
late as (
    select code, case when count(*) = 1 then min(entry) end as entry
    from (
        select u.code, v.entry from {{ ref('int_postings') }} as p
        inner join unclosed as u on p.account = u.code
        inner join {{ ref('int_recent_vouchers') }} as v on p.entry_no = v.entry_no
        where v.month = {{ norm('month') }} and not v.is_closing and (select closing_entry from habits) is not null
        group by u.code, u.closing, v.entry_no, v.entry
        having sum(p.amount) = u.closing
    ) as equal
    group by code
),

groups as (
    select
        late.entry, (array_agg(u.code order by abs(u.closing) desc))[1] as account,
        {{ some_of('u.code', 'u.code') }} as accounts, sum(abs(u.closing)) as amount
    from unclosed as u
    left join late on u.code = late.code
    group by late.entry
),

findings as (
    select
        g.*,
        case
            when habits.closing_entry is null then 'month_not_closed'
            when g.entry is null then 'accounts_left'
            else 'voucher_left'
        end as cause
    from groups as g
    inner join habits on habits.closing_entry is not null or habits.closes_monthly
    union all
    -- With an entry to retained earnings, what is left here is RETAINED-ROLL's.
    select null as entry, a.code, a.code as accounts, abs(a.closing) as amount, 'result_not_carried' as cause
    from accounts as a
    inner join habits on not habits.carries_result
    where a.role = 'result_clearing' and a.opening = 0 and abs(a.closing) > {{ norm('rounding') }} and not a.is_disputed
)

select
    coalesce(entry, account) as ref, entry, accounts, amount, cause,
    (select closing_entry from habits) as closing_entry, to_char({{ norm('month') }}, 'YYYY-MM') as month,
    case when cause in ('accounts_left', 'voucher_left') then 'error' else 'warning' end as severity,
    1 as difference
from findings
union all
select
    code as ref, null as entry, null as accounts, 0 as amount, null as cause, null as closing_entry, null as month,
    null as severity, 0 as difference
from accounts
where (select closing_entry from habits) is not null and closing = 0
