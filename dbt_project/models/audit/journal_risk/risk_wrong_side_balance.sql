with norms as materialized (select * from {{ ref('int_risk_norms') }}),

movements as (
    select account, month, amount from {{ ref('int_risk_months') }}
    union all
    select account, '-infinity' as month, sum(amount) as amount from {{ ref('stg_openings') }} group by account
),

balances as (
    select account, sum(amount) as balance, (array_agg(amount order by month))[1] as first_movement
    from movements
    group by account
),

-- Taxes, insurance, exchange differences and equity can lie on either side. Cash has its own check.
sided as (
    select
        b.account, a.name, b.balance, a.type in ('income', 'expense') as starts_at_zero,
        case
            when a.role in (
                'bank', 'ar_control', 'inventory', 'wip', 'prepaid', 'fixed_assets', 'deposits_paid', 'vat_input',
                'sales_deductions'
            ) then 1
            when a.role in (
                'ap_control', 'accumulated_depreciation', 'loans', 'accruals', 'grni', 'wages_payable',
                'interest_payable', 'deposits_received', 'dividends_payable', 'sales', 'other_income'
            ) then -1
            when a.type = 'expense' and coalesce(a.role, '') <> 'fx_difference' then 1
            -- An allowance is an asset that starts in credit.
            when a.type = 'asset' and a.role is null and b.first_movement > 0 then 1
        end as side
    from balances as b
    inner join {{ ref('stg_accounts') }} as a on b.account = a.code
    where b.account <> all(array(
        select rails.account from {{ ref('stg_rails') }} as rails where rails.overdraft_limit > 0
    ))
),

judged as materialized (
    select
        account as ref, coalesce(name, account) as name, abs(balance) as amount, {{ period_end() }} as date,
        case
            when -side * balance >= {{ risk_norm('small_amount') }}
                then case side when 1 then 'in_credit' else 'in_debit' end
        end as cause
    from sided
    where
        side is not null and {{ risk_norm('has_habits') }}
        -- With no opening balances, paying last month's debts would look wrong.
        and (starts_at_zero or (select isfinite(book.carried_before) from {{ ref('int_book_start') }} as book))
)

{{ largest_flagged('judged') }}
