with {{ journal_norms() }},

accounts as materialized (
    select code, heading, is_disputed, opening - year_opening as opening, closing - year_opening as closing
    from {{ ref('int_account_balances') }}
    where
        class in ('direct_materials', 'direct_labour', 'overhead', 'plant_costs')
        -- RETAINED-ROLL has the year end.
        and {{ norm('has_ended and knows_openings') }}
        and not ({{ norm('ends_year') }} and {{ is_checked('group', 'role:retained_earnings') }})
),

vouchers as materialized (
    select a.heading, v.entry_no, v.entry, v.month, v.wip > 0 and sum(p.amount) < 0 as collects, sum(p.amount) as amount
    from {{ ref('int_postings') }} as p
    inner join accounts as a on p.account = a.code
    inner join {{ ref('int_recent_vouchers') }} as v on p.entry_no = v.entry_no
    where p.date >= {{ norm("month - interval '2 months'") }}
    group by a.heading, v.entry_no, v.entry, v.month, v.wip
),

habits as materialized (
    select
        coalesce(bool_or(collects and month = {{ norm('month') }}), false) as collects_now,
        bool_or(collects and ({{ norm('ends_quarter') }} or not {{ ends_a_quarter('month') }})) is true
            as collects_monthly,
        (
            select count(*) > 0 from {{ ref('int_recent_vouchers') }} as v
            where v.is_closing and v.month = {{ norm('month') }}
        ) as is_month_closed
    from vouchers
),

pools as (
    select
        a.heading, sum(a.opening) as opening, sum(a.closing) as closing,
        string_agg(a.code, ', ' order by a.code) filter (where a.closing <> 0) as accounts
    from accounts as a
    inner join {{ ref('int_journal_accounts') }} as known on a.code = known.code
    where case known.class
        when 'overhead' then not {{ is_checked('costing', 'role:overhead') }}
        when 'plant_costs' then true
        else not {{ is_checked('costing', 'stock_moves production_costs role:wip') }}
    end
    group by a.heading
    having not bool_or(a.is_disputed)
),

judged as (
    select
        pools.heading, pools.accounts, pools.opening, pools.closing,
        max(v.entry) filter (where v.amount = pools.closing and not v.collects) as entry,
        max(v.entry) filter (where v.collects) as collection
    from pools
    left join vouchers as v on pools.heading = v.heading and v.month = {{ norm('month') }}
    group by pools.heading, pools.accounts, pools.opening, pools.closing
)

select
    heading as ref, accounts, collection, to_char({{ norm('month') }}, 'YYYY-MM') as month, closing as amount,
    case when collection is not null then entry end as entry,
    case
        when collection is null then 'not_collected'
        when entry is not null then 'voucher_left'
        else 'partly_collected'
    end as cause,
    case when habits.is_month_closed then 'error' else 'warning' end as severity,
    (
        abs(closing) > {{ norm('rounding') }}
        and (habits.collects_now or habits.collects_monthly or (habits.is_month_closed and opening = 0))
    )::integer as difference
from judged
cross join habits
