with counts as materialized (
    select record_no, date, part, value, book_value from {{ reported('count_lines') }} as lines
    where report = 'cash_count' and coalesce(currency = {{ company('base_currency') }}, true) and value is not null
),

postings as materialized (
    select
        counts.record_no as figure, p.entry_no, p.entry, p.date, p.account, p.amount,
        p.date - counts.date as days_later
    from {{ postings_on('cash') }} as p
    cross join counts
),

counted as (
    select * from postings where days_later <= 0
),

figures as materialized (
    select
        record_no as figure, date, {{ period_start() }} as since,
        -- No coin is worth less than a thousand dong.
        case when {{ company('base_currency') }} = 'VND' then 999 else 0 end as tolerance,
        array[value] || array(
            select counts.value + others.amount from (
                -- The count may be of one cash box, made in the morning, or booked some days later.
                select sum(sum(p.amount)) over () - sum(p.amount) as amount from counted as p
                where p.figure = counts.record_no
                group by p.account
                union all
                select sum(p.amount) as amount from counted as p
                where p.figure = counts.record_no and p.days_later = 0 and counts.date < {{ period_end() }}
                union all
                select -p.amount as amount from postings as p
                where p.figure = counts.record_no and p.days_later > 0 and p.amount = counts.value - counts.book_value
            ) as others
        ) as readings
    from counts
),

{{ compare_figures('figures', 'counted') }}

select
    coalesce(case when is_explained then entry end, (select min(postings.account) from postings), date::text) as ref,
    case when is_explained then entry end as entry, date, recorded, expected, suspects, difference as amount,
    (difference <> 0 and known.is_known)::integer as difference,
    case when is_explained then 'voucher_suspected' else 'count_differs' end as cause,
    case when not known.is_known then 'no_openings' end as doubt
from compared
cross join {{ ref('int_openings_known') }} as known
