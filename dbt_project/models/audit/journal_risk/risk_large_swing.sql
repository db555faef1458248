{% set trade = "('bank', 'cash', 'ar_control', 'ap_control')" %}

with {{ risk_inputs() }},

disposals as materialized (
    select entry_no, date from entries
    where is_under_review and credit_role = 'fixed_assets'
),

-- Provisions, revaluations, bonuses and some interest and costing come once a quarter or a year.
periodic_entries as (
    select entry_no from entries
    where is_under_review and not is_closing and case
        when credit_role = 'wages_payable' and memo ~* 'th[ưu][ởo]ng|th[áa]ng 13|bonus' then true
        -- A fixed asset is sold rarely, and its price is booked apart from its write-off.
        when credit_role = 'fixed_assets' then true
        when credit_account in (
            select a.code from {{ ref('int_journal_accounts') }} as a where a.class = 'other_income'
        ) and (
            memo ~* 'thanh l[ýyíi]|nh[ưu][ợo]ng b[áa]n|disposal'
            or date = any(array(select d.date + generate_series(-5, 5) from disposals as d))
        ) then true
        when not {{ ends_a_quarter('date') }} then false
        when {{ speaks_of_interest('memo') }} then true
        else {{ last_day_of_month('date') }} - date < 3 and not has_vat and (
            is_estimate or (debit_role not in {{ trade }} and credit_role not in {{ trade }})
            or array[debit_account, credit_account] && array(
                select a.code from {{ ref('int_journal_accounts') }} as a
                where a.class in ('finance_income', 'finance_cost')
            )
        )
    end
),

periodic as (
    select account, date_trunc('month', date::timestamp)::date as month, abs(sum(amount)) as amount
    from {{ ref('stg_lines') }}
    where {{ under_review('date') }} and entry_no in (select periodic_entries.entry_no from periodic_entries)
    group by account, date_trunc('month', date::timestamp)
),

-- Closing entries empty these accounts from the other side, so only their own side counts.
turnover as materialized (
    select
        m.account, a.name, m.month,
        case when a.type = 'expense' or a.role = 'sales_deductions' then m.debit else m.credit end as amount
    from {{ ref('int_risk_months') }} as m
    inner join {{ ref('int_journal_accounts') }} as a on m.account = a.code
    -- Income tax only follows the profit.
    where a.type in ('income', 'expense') and a.class <> 'income_tax' and {{ norm('has_habits') }}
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
        coalesce(turnover.amount, 0) - coalesce(periodic.amount, 0) as routine,
        count(*) over earlier as earlier_months,
        max(coalesce(turnover.amount, 0)) over earlier as highest,
        min(coalesce(turnover.amount, 0)) over earlier as lowest,
        avg(months.largest_account) over earlier * {{ norm('swing_percent') }} / 100 as material
    from accounts
    cross join months
    left join turnover using (account, month)
    left join periodic using (account, month)
    window earlier as (partition by account order by month rows between 12 preceding and 1 preceding)
),

judged as materialized (
    select
        account as ref, name, to_char(month, 'YYYY-MM') as month, recorded, highest, lowest, earlier_months,
        greatest(recorded - highest, lowest - recorded) as amount,
        case
            when routine > {{ norm('swing_factor') }} * highest and routine - highest >= material then 'rose'
            -- A month that has not ended is still short of its costs.
            when recorded * {{ norm('swing_factor') }} < lowest and lowest - recorded >= material
                and month + interval '1 month' <= least({{ period_end() }} + 1, {{ as_of_date() }})
                and ({{ period() }} is not null or month < (select max(later.month) from turnover as later)) then 'fell'
        end as cause
    from history
    where earlier_months >= 3 and {{ under_review('month') }}
)

{{ largest_flagged('judged') }}
