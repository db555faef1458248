with listed as materialized (
    select
        coalesce({{ invoice_serial('serial') }}, '') as serial, extract(year from invoice_date) as year, number,
        min(invoice) as invoice, min(document) as entry, bool_or(net >= 0) as is_own,
        count(distinct concat(company, invoice_date)) filter (where net >= 0) as uses
    from {{ ref('int_listed_invoices') }}
    where report = 'sales_vat_list' and number is not null
    group by {{ invoice_serial('serial') }}, extract(year from invoice_date), number
),

-- An invoice that was replaced keeps its number on the portal's list, and a note takes one too.
taken as materialized (
    select number from listed
    union
    select number from {{ ref('stg_portal_invoices') }} where side = 'sale' and number is not null
    union
    select number from {{ ref('int_portal_left_out') }} where side = 'sale' and number is not null
),

ordered as (
    select *, lag(number) over (partition by serial, year order by number) as previous from listed
    where is_own
),

gaps as (
    select ordered.serial, ordered.year, ordered.number, count(*) as count, min(skipped) as first, max(skipped) as last
    from ordered
    -- A list that prints no serials may hold several, and a long jump is from one to the next.
    cross join generate_series(
        case when ordered.serial <> '' or ordered.number - ordered.previous <= 10 then ordered.previous + 1 end,
        least(ordered.number - 1, ordered.previous + 1000)
    ) as skipped
    where skipped not in (select taken.number from taken)
    group by ordered.serial, ordered.year, ordered.number
)

select
    ordered.invoice as ref, ordered.entry,
    gaps.first::text || coalesce(' to ' || nullif(gaps.last, gaps.first), '') as missing,
    coalesce(gaps.count, case when ordered.serial <> '' then ordered.uses - 1 else 0 end) as difference,
    case when gaps.count is null then 'number_listed_twice' else 'numbers_skipped' end as cause,
    case when {{ is_kept('portal_invoices') }} or gaps.count is null then 'error' else 'warning' end as severity
from ordered
left join gaps
    on ordered.serial = gaps.serial and ordered.number = gaps.number and ordered.year is not distinct from gaps.year
