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

used as materialized (
    select * from accounts
    where code in (
        select posted.account from {{ ref('int_journal_uses') }} as posted
        union
        select stated.account from stated where stated.has_figures
        union
        select openings.account from {{ opening_rows('openings') }} as openings
    )
),

uses (use, account) as (
    select role, code from used
    union
    select use, account from {{ ref('int_journal_uses') }}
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
    select 'foreign_currency', account from {{ current_rows('rails') }} as rails
    where currency <> {{ company('base_currency') }}
    union
    select 'dividends', code from used where role = 'dividends_payable'
    union
    select 'notes', code from used where role = 'sales_deductions'
    union
    select 'contractor_tax', code from used where role = 'fct_payable' or name ~* 'nh. th.u'
)

select use, account from uses
where use is not null
