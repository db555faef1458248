{% set in_serial = 'partition by serial, month order by number, document, source' %}

with listed as (
    select
        source, document, date,
        coalesce(serial, '') as serial,
        date_trunc('month', date::timestamp) as month,
        case
            -- Far quicker, where there is nothing to take off.
            when number ~ '^[0-9]+$' then right(number, 18)
            else substring(number from '([0-9]{1,18})[^0-9]*$')
        end::bigint as number
    from {{ ref('stg_trade_rows') }}
    where
        side = 'receivable'
        and (source = 'invoices' or number is not null)
        and {{ is_open('date') }} and date <= {{ period_end() }}
        -- Of the time before the book, only the invoices still open are listed.
        and date >= (select start.carried_before from {{ ref('int_book_start') }} as start)
),

issued as (
    select source, document, serial, month, number, min(date) as date from listed
    group by serial, month, number, document, source
),

ordered as (
    select *, number = lag(number) over ({{ in_serial }}) + 1 as follows from issued
),

runs as (
    select *, count(*) filter (where follows is not true) over ({{ in_serial }}) as run_no from ordered
)

select
    serial, month::date as date, min(number) as first_number, max(number) as last_number,
    array_agg(source order by number) as sources,
    array_agg(document order by number) as documents,
    array_agg(date order by number) as dates
from runs
group by serial, month, run_no
