with stored as materialized (
    select
        record_no as report_no, report, from_date, date, account,
        coalesce(part, '') as part, coalesce(filter, '') as filter,
        case
            when report in ('cash_count', 'stock_count', 'confirmation') then 'dated'
            when report in ('vat_return', 'pit_return', 'insurance_notice') then 'filed'
            else 'printed'
        end as nature
    from {{ report_rows('exported_reports') }} as reports
),

ranked as (
    select
        *,
        rank() over (
            -- A return's part is its version, and a detail by invoice does not replace one by voucher.
            partition by report, case when report in ('vat_return', 'pit_return') then '' else part end
            order by
                abs(date - {{ period_end() }}) asc, filter <> '' asc, from_date desc, length(part) desc, part desc
        ) as choice
    from stored
    where case nature
        when 'dated' then {{ in_period('date') }}
        -- A month's folder often holds the return that was filed in it, for the month or quarter before.
        when 'filed' then date between {{ period_start() }} - 63 and {{ period_end() }}
        else date = {{ period_end() }} or (report like '%vat_list' and {{ period_end() }} between from_date and date)
    end
),

book as (
    select date_trunc('month', min(entry_date))::date as starts_on
    from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }}
),

chosen as (
    select
        ranked.*,
        case
            when report = 'cash_book' then 'cash'
            when report !~ '^(receivables|payables)' then null
            when ranked.account is not null then (
                select min(a.role) from {{ ref('stg_accounts') }} as a where starts_with(a.code, ranked.account)
            )
            when report like 'receivables%' then 'ar_control'
            else 'ap_control'
        end as role
    from ranked
    where choice = 1 or nature = 'dated'
)

select
    report_no, report, part, filter, from_date, date, account, role,
    greatest(from_date, book.starts_on) as first_day,
    from_date >= book.starts_on as is_in_book,
    date >= {{ period_start() }} as is_current,
    case
        when part like 'invoices%' then 'open_invoices'
        when role = 'ar_control' then 'receivables_' || split_part(report, '_', 2)
        when role = 'ap_control' then 'payables_' || split_part(report, '_', 2)
        when role = 'staff_advances' then 'advances_summary'
        when report ~ '^(receivables|payables)' then 'other_debts'
        when report = 'confirmation' and (date, part) in (
            select loans.date, coalesce(loans.part, '') as part from {{ report_rows('confirmed_balances') }} as loans
            where loans.kind = 'loan'
        ) then 'loan_statement'
        else report
    end as supplies
from chosen
cross join book
-- A report in one foreign currency is a part of the whole, and cannot stand in for it.
where report !~ '^(receivables|payables|cash_book)' or part !~ '(^| )[A-Z]{3}$'
