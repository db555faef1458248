with norms as materialized (select * from {{ ref('int_risk_norms') }}),

-- Closing entries empty these accounts from the other side, so only their own side counts.
turnover as materialized (
    select
        m.account, coalesce(a.name, m.account) as name, m.month,
        case when a.type = 'expense' or a.role = 'sales_deductions' then m.debit else m.credit end as amount
    from {{ ref('int_risk_months') }} as m
    inner join {{ ref('stg_accounts') }} as a on m.account = a.code
    where a.type in ('income', 'expense') and {{ norm('has_habits') }}
),

months as (
    select month, max(amount) as largest_account from turnover group by month
),

accounts as (
    select distinct account, name from turnover
),

history as (
    select
        account, accounts.name, month, coalesce(turnover.amount, 0) as recorded,
        count(*) over earlier as earlier_months,
        max(coalesce(turnover.amount, 0)) over earlier as highest,
        min(coalesce(turnover.amount, 0)) over earlier as lowest,
        avg(months.largest_account) over earlier * {{ norm('swing_percent') }} / 100 as material
    from accounts
    cross join months
    left join turnover using (account, month)
    window earlier as (partition by account order by month rows between 12 preceding and 1 preceding)
),

judged as materialized (
    select
        account as ref, name, to_char(month, 'YYYY-MM') as month, recorded, highest, lowest, earlier_months,
        greatest(recorded - highest, lowest - recorded) as amount,
        case
            when recorded > {{ norm('swing_factor') }} * highest and recorded - highest >= material then 'rose'
            -- A month that has not ended is still short of its costs.
            when recorded * {{ norm('swing_factor') }} < lowest and lowest - recorded >= material
                and month + interval '1 month' <= least({{ period_end() }} + 1, {{ as_of_date() }})
                and ({{ period() }} is not null or month < (select max(later.month) from turnover as later)) then 'fell'
        end as cause
    from history
    where earlier_months >= 2 and {{ under_review('month') }}
)

{{ largest_flagged('judged') }}
