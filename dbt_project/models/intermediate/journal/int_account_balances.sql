with {{ journal_norms() }},

dated as (
    select
        account, amount, is_opening, is_listed,
        -- An opening balance is that of the day before.
        date - is_opening::integer < {{ norm('year_start') }} as is_of_earlier_years,
        is_opening or date < {{ norm('month') }} as is_of_earlier_months
    from {{ ref('int_daily_postings') }}
),

moves as materialized (
    select account, is_opening, is_listed, is_of_earlier_years, is_of_earlier_months, sum(amount) as amount
    from dated
    group by account, is_opening, is_listed, is_of_earlier_years, is_of_earlier_months
),

-- Where the trial balance stops at 152, its opening balance is 1521's and 1522's together.
pools as (
    {{ nearest_among('(select distinct account from moves)', '(select account from moves where is_listed)') }}
),

-- The export is then at fault, and stated_balance_differs says so.
disputed as (
    select distinct head as account from {{ ref('int_stated_gaps') }}
    where to_date = {{ period_end() }} and expected <> recorded
),

disputes as ({{ nearest_among('(select distinct account from moves)', 'disputed') }})

select
    a.*,
    coalesce(pools.ancestor, a.code) as pool,
    disputes.account is not null as is_disputed,
    coalesce(sum(m.amount) filter (where m.is_of_earlier_years), 0) as year_opening,
    coalesce(sum(m.amount) filter (where m.is_opening), 0) as brought_forward,
    coalesce(sum(m.amount) filter (where m.is_of_earlier_months), 0) as opening,
    sum(m.amount) as closing
from moves as m
inner join {{ ref('int_journal_accounts') }} as a on m.account = a.code
left join pools on m.account = pools.account
left join disputes on m.account = disputes.account
group by a.code, a.name, a.type, a.role, a.class, a.heading, pools.ancestor, disputes.account
