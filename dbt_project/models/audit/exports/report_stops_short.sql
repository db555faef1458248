select
    report as ref, report, max(date) as date, 0 as difference, null as cause, 'stops_short' as doubt
from {{ report_rows('exported_reports') }} as reports
where
    {{ in_period('date') }} and {{ is_kept('period') }}
    and report not in (select tied.report from {{ ref('stg_reports') }} as tied)
group by report
