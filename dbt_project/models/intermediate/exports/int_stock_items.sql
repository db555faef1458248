with printed as (
    select
        report, item, coalesce(location, '') as location, min(unit) as unit, min(name) as name, min(account) as account,
        min(from_date) as from_date,
        sum(opening_quantity) as opening_quantity, sum(opening) as opening,
        sum(quantity_in) as quantity_in, sum(value_in) as value_in,
        sum(quantity_out) as quantity_out, sum(value_out) as value_out,
        sum(quantity) as quantity, sum(closing) as closing
    from {{ reported('stock_balances') }} as balances
    group by report, item, location
),

-- A report that is filtered or was exported too early shows faults that the books do not have.
doubted as (
    select report from {{ ref('int_line_ties') }} where doubt in ('filtered', 'report_stale')
    union
    select report from {{ ref('int_summary_ties') }} where doubt in ('filtered', 'report_stale')
    union
    select 'stock_summary' from {{ ref('int_line_ties') }} as lined
    where lined.doubt = 'report_stale' and lined.report = 'stock_ledger' and (
        select count(distinct b.stated_closing) = 1 from {{ ref('int_report_balances') }} as b where b.tie like 'stock%'
    )
)

select
    *,
    report in (select doubted.report from doubted) as is_doubted,
    report in (select t.report from {{ ref('int_report_ties') }} as t where t.filter is not null) as is_filtered,
    rank() over (order by report in (select doubted.report from doubted), report desc) = 1 as is_main
from printed
