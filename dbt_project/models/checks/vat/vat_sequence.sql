with issued as (
    -- A cancelled invoice keeps its number.
    select
        document,
        coalesce(serial, '') as serial,
        extract(year from date) as year,
        case
            -- Far quicker, where there is nothing to take off.
            when number ~ '^[0-9]+$' then right(number, 18)
            else substring(number from '([0-9]{1,18})[^0-9]*$')
        end::bigint as number,
        min(date) as date,
        bool_or(is_live) as is_live
    from {{ ref('stg_trade_rows') }}
    where
        side = 'receivable'
        and (source = 'invoices' or number is not null)
        and date <= {{ period_end() }}
        -- Of the time before the book, only the invoices still open are listed.
        and date >= (select start.carried_before from {{ ref('int_book_start') }} as start)
    group by 1, 2, 3, 4
),

-- An invoice whose posting was reversed may be posted again, as <document>~<n>, and is one invoice.
postings as (
    select
        *,
        row_number() over (
            partition by serial, year, number, split_part(document, '~', 1) order by is_live desc, document asc
        ) as nth
    from issued
),

ordered as (
    select
        *,
        lag(number) over in_serial as previous_number,
        lag(document) over in_serial as previous_document
    from postings
    where is_live or nth = 1
    window in_serial as (partition by serial, year order by number, date, document)
)

select
    document as ref, date, previous_document,
    concat_ws(' ', nullif(serial, ''), number) as number,
    (previous_number + 1)::text || coalesce(' to ' || nullif(number - 1, previous_number + 1), '') as missing,
    coalesce(abs(number - previous_number - 1), 0) as difference,
    case when number = previous_number then 'repeated' else 'gap' end as cause,
    case when number is null then 'no_number' end as doubt
from ordered
