with accounts as materialized (
    select code, name, type, role, statutory_code from {{ ref('stg_accounts') }}
),

stated as materialized (
    select account, date, closing, (0, 0, 0, 0) <> (
        coalesce(opening, 0), coalesce(debit, 0), coalesce(credit, 0), coalesce(closing, 0)
    ) as has_figures
    from {{ current_rows('stated_balances') }} as stated
    where from_date <= {{ period_end() }}
),

lines as materialized (
    select l.entry_no, l.account, l.memo, l.debit_base - l.credit_base as amount, a.role, a.type, a.statutory_code,
        l.currency <> {{ company('base_currency') }} as is_foreign
    from {{ source('ledger', 'journal_lines') }} as l
    left join accounts as a on l.account = a.code
    where {{ in_scope('l.org') }} and l.entry_date <= {{ period_end() }}
),

used as materialized (
    select * from accounts
    where code in (
        select lines.account from lines
        union
        select stated.account from stated where stated.has_figures
        union
        select openings.account from {{ opening_rows('openings') }} as openings
    )
),

-- Some business has no account of its own, and is known by the shape of its vouchers.
shapes as materialized (
    select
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

uses (use, account) as (
    select role, code from used
    union
    select a.role || '_balance', a.code from stated inner join accounts as a on stated.account = a.code
    where stated.date = {{ period_end() }} and stated.closing <> 0
    union
    select role || '_balance', code from used
    where not exists (select 1 from stated where stated.date = {{ period_end() }})
    union
    select 'group_companies', code from used where role = 'intercompany' or statutory_code ~ '^(136|336|221|222)'
    union
    select 'foreign_currency', code from used
    where role = 'fx_unrealised' or statutory_code ~ '^11[123]2' and name ~* 'usd|eur|jpy|cny|krw|ngo.i t.'
    union
    select 'foreign_currency', account from lines where is_foreign
    union
    select 'foreign_currency', account from {{ current_rows('rails') }} as rails
    where currency <> {{ company('base_currency') }}
    union
    select 'dividends', code from used where role = 'dividends_payable'
    union
    select 'dividends', null from shapes where is_payout
    union
    select 'notes', code from used where role = 'sales_deductions'
    union
    select 'notes', debt_account from shapes where is_note
    union
    select 'personal_outlays', loan_account from shapes where is_outlay
    union
    select 'factoring', loan_account from shapes where has_customer and loan_account is not null
    union
    select 'factoring', account from lines
    where role in ('ar_control', 'loans') and memo ~* 'bao thanh to.n|factor|chi.t kh.u (b. ch.ng t.|h.i phi.u)'
    union
    select 'contractor_tax', code from used where role = 'fct_payable' or name ~* 'nh. th.u'
    union
    select 'contractor_tax', tax_account from shapes where has_supplier and tax_account is not null
)

select use, account from uses
where use is not null
