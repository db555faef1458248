with ordered as (
    select
        *,
        lag(number + stands_for - 1) over in_serial as previous_number,
        lag(document) over in_serial as previous_document
    from {{ ref('int_invoice_numbers') }}
    window in_serial as (partition by serial, year order by number, date, document)
)

select
    document as ref, date, previous_document, stands_for,
    concat_ws(' ', nullif(serial, ''), number) as number,
    (previous_number + 1)::text || coalesce(' to ' || nullif(number - 1, previous_number + 1), '') as missing,
    coalesce(abs(number - previous_number - 1), 0) as difference,
    case when number = previous_number then 'repeated' else 'gap' end as cause,
    case when number is null then 'no_number' end as doubt
from ordered
