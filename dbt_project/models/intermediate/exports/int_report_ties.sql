select
    report || ' ' || part as tie, report, part, role, first_day, is_in_book, date,
    case when report not like 'stock%' then min(account) end as account,
    -- A stock report of one account is filtered too.
    string_agg(coalesce(nullif(filter, ''), case when report like 'stock%' then account end), '; ') as filter,
    report not like '%summary' as has_lines,
    case
        when role = 'cash' then array['other_report_differs']
        when role = 'ar_control' then array['AR-CONTROL', 'PARTY-CONTROL']
        when role = 'ap_control' then array['AP-CONTROL', 'PARTY-CONTROL']
        when role = 'staff_advances' then array['FLOAT-GL-TIE']
        when report like 'stock%' then array['INVENTORY-GL-TIE']
        else array['other_report_differs']
    end as feeds
from {{ ref('stg_reports') }}
where report ~ '^(stock_summary|stock_ledger|receivables|payables|cash_book)' and part not like 'invoices%'
group by report, part, role, first_day, is_in_book, date
