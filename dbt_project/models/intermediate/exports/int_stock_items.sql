with printed as materialized (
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
doubts as materialized (
    select report, doubt from {{ ref('int_line_ties') }} where doubt in ('filtered', 'report_stale')
    union
    select report, doubt from {{ ref('int_summary_ties') }} where doubt in ('filtered', 'report_stale')
),

totals as (
    select sum(closing) as closing from printed group by report
),

doubted as materialized (
    select report from doubts
    union
    select 'stock_summary' from doubts
    where report = 'stock_ledger' and doubt = 'report_stale' and (select count(distinct t.closing) = 1 from totals as t)
)

select
    *,
    report in (select doubted.report from doubted) as is_doubted,
    report in (select t.report from {{ ref('int_report_ties') }} as t where t.filter is not null) as is_filtered,
    rank() over (order by report in (select doubted.report from doubted), report desc) = 1 as is_main
from printed
