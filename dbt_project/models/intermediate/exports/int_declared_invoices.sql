with filed as materialized (
    select from_date, date from {{ ref('stg_reports') }} where report = 'vat_return'
),

lists as materialized (
    select
        r.report, r.from_date, r.date, r.from_date = filed.from_date and r.date = filed.date as is_whole,
        filed.date + 1 - filed.from_date as days
    from {{ report_rows('exported_reports') }} as r
    inner join filed on r.from_date >= filed.from_date and r.date <= filed.date
    where r.report like '%vat_list' and r.filter is null
),

-- One list of the whole span, or else those of its months.
chosen as (
    select report, from_date, date
    from (
        select
            *,
            bool_or(is_whole) over (partition by report) as has_whole,
            sum(date + 1 - from_date) over (partition by report) = days as is_tiled
        from lists
    ) as spans
    where is_whole or (is_tiled and not has_whole)
)

select
    chosen.report, coalesce(lines.document, lines.number) as invoice, chosen.date,
    coalesce(sum(lines.net), 0) as net, coalesce(sum(lines.vat), 0) as vat
from chosen
left join {{ report_rows('vat_lines') }} as lines
    on chosen.report = lines.report and chosen.from_date = lines.from_date and chosen.date = lines.date
        and lines.filter is null
group by chosen.report, chosen.date, lines.document, lines.number, lines.tax_code
