with {{ journal_norms() }},

balances as materialized (select * from {{ ref('int_account_balances') }}),

has as materialized (
    select
        coalesce(bool_or(vat_input < 0 and vat_output > 0), false) as offset_vat,
        coalesce(bool_or(wages < 0), false) as accrued_wages,
        coalesce(bool_or(is_closing), false) as closed
    from {{ ref('int_recent_vouchers') }}
    where month = {{ norm('month') }}
),

-- Taxes, insurance, debts and profit can lie on either side. Cash and bank have their own checks.
sided as (
    select
        *,
        case
            when role in ('inventory', 'wip') or class in ('materials', 'goods') then case
                -- A periodic average prices the month's output and issues only when it ends.
                when {{ norm('has_ended') }} and not {{ is_checked('costing', 'stock_moves') }}
                    and (role <> 'inventory' or not {{ is_checked('costing', 'report:stock_summary') }}) then 1
            end
            when role = 'vat_input' then case when not (select offset_vat from has) then 1 end
            when role = 'wages_payable' then case when (select accrued_wages from has) then -1 end
            when role in ('prepaid', 'fixed_assets', 'deposits_paid') or class = 'investment' then 1
            when role in (
                'accumulated_depreciation', 'loans', 'accruals', 'interest_payable', 'deposits_received',
                'dividends_payable'
            ) or class in ('provision', 'capital') then -1
            when not {{ norm('has_ended') }} or (select closed from has) then null
            when role in ('sales', 'other_income') then -1
            when role in ('sales_deductions', 'cogs') or (type = 'expense' and class = '') then 1
        end as side
    from balances
),

pools as (
    select
        case when role = 'vat_input' then heading else pool end as account,
        min(side) as side, min(role) as role, min(type) as type, min(heading) as heading,
        (array_agg(name order by code))[1] as name,
        array_agg(code) as codes,
        -min(side) * sum(closing) as amount,
        bool_or(is_disputed) as is_disputed
    from sided
    where side is not null and {{ norm('knows_openings') }}
    group by case when role = 'vat_input' then heading else pool end
),

judged as materialized (
    select
        *,
        amount > {{ norm('rounding') }} and not is_disputed as is_wrong,
        -- One sub-account may only be waiting for a transfer from another.
        sum(amount) over (partition by heading, side) > 0 and type in ('asset', 'liability')
        and role not in ('wages_payable', 'accruals', 'interest_payable', 'dividends_payable') as is_certain
    from pools
),

days as (
    select
        wrong.account, p.date,
        (array_agg(p.entry order by wrong.side * p.amount))[1] as entry,
        sum(sum(wrong.side * p.amount)) over (partition by wrong.account order by p.date) as balance
    from (select account, side, unnest(codes) as code from judged where is_wrong) as wrong
    inner join {{ ref('int_postings') }} as p on wrong.code = p.account
    group by wrong.account, p.date
),

crossings as (
    select distinct on (account) account, date, entry
    from (select *, lag(balance, 1, 0) over (partition by account order by date) as before from days) as steps
    where balance < 0 and before >= 0
    order by account asc, date desc
)

select
    j.account as ref, j.name, j.amount, crossings.entry, crossings.date,
    case
        when crossings.entry is null then 'opened_wrong'
        when j.side = 1 then 'in_credit'
        else 'in_debit'
    end as cause,
    case when j.is_certain then 'error' else 'warning' end as severity,
    j.is_wrong::integer as difference
from judged as j
left join crossings on j.account = crossings.account
