with lines as materialized (
    select
        l.entry_no, l.account, l.memo, l.debit_base - l.credit_base as amount, a.role, a.type, a.statutory_code,
        l.currency <> {{ company('base_currency') }} as is_foreign,
        date_trunc('month', l.entry_date::timestamp)::date as date
    from {{ source('ledger', 'journal_lines') }} as l
    left join {{ ref('stg_accounts') }} as a on l.account = a.code
    where {{ in_scope('l.org') }} and {{ may_be_open('l.entry_no') }} and l.entry_date <= {{ period_end() }}
),

-- Some business has no account of its own, and is known by the shape of its vouchers.
shapes as materialized (
    select
        min(date) as date,
        min(account) filter (where role = 'loans') as loan_account,
        min(account) filter (where role in ('ar_control', 'ap_control')) as debt_account,
        min(account) filter (where statutory_code ~ '^3338') as tax_account,
        bool_or(role = 'ar_control') as has_customer,
        bool_or(role in ('vat_input', 'ap_control')) as has_supplier,
        bool_or(role = 'loans' and amount < 0) and bool_or(type = 'expense' and amount > 0)
        and bool_or(role = 'bank') is not true as is_outlay,
        bool_or(role = 'retained_earnings' and amount > 0)
        and bool_or(type in ('asset', 'liability') and statutory_code !~ '^353') as is_payout,
        (bool_or(role = 'sales' and amount > 0) and bool_or(role in ('ar_control', 'cash', 'bank')))
        or (bool_or(role = 'ap_control' and amount > 0) and bool_or(role in ('inventory', 'vat_input') and amount < 0))
            as is_note
    from lines
    group by entry_no
),

uses (date, use, account) as (
    select date, null, account from lines
    union
    select date, 'foreign_currency', account from lines where is_foreign
    union
    select date, 'dividends', null from shapes where is_payout
    union
    select date, 'notes', debt_account from shapes where is_note
    union
    select date, 'personal_outlays', loan_account from shapes where is_outlay
    union
    select date, 'factoring', loan_account from shapes where has_customer and loan_account is not null
    union
    select date, 'factoring', account from lines
    where role in ('ar_control', 'loans') and memo ~* 'bao thanh to.n|factor|chi.t kh.u (b. ch.ng t.|h.i phi.u)'
    union
    select date, 'contractor_tax', tax_account from shapes where has_supplier and tax_account is not null
)

select date, use, account from uses
