-- Reports of a warehouse each are together the whole stock, if they open with all of it.
with whole as (
    select report from {{ reported('stock_balances') }} as balances
    group by report, first_day
    having sum(opening) = (
        select sum(p.amount) from {{ ref('int_daily_postings') }} as p
        where {{ has_role('inventory', 'p.account') }} and (p.is_opening or p.date < balances.first_day)
    )
)

select
    report || ' ' || part as tie, report, part, role, first_day, is_in_book, date,
    case when report not like 'stock%' then min(account) end as account,
    case
        when count(*) = 1 or report not in (select whole.report from whole) then string_agg(nullif(filter, ''), '; ')
    end as filter,
    report not like '%summary' as has_lines,
    case
        when role = 'ar_control' then array['AR-CONTROL', 'PARTY-CONTROL']
        when role = 'ap_control' then array['AP-CONTROL', 'PARTY-CONTROL']
        when role = 'staff_advances' then array['FLOAT-GL-TIE']
        when report like 'stock%' then array['INVENTORY-GL-TIE']
        else array['other_report_differs']
    end as feeds
from {{ ref('stg_reports') }}
where report ~ '^(stock_summary|stock_ledger|receivables|payables|cash_book)' and part not like 'invoices%'
group by report, part, role, first_day, is_in_book, date
