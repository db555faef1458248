with compared as (
    select
        *,
        -- A serial written without its form digit is taken to be a VAT invoice, form 1.
        first_value(document) over (
            partition by supplier_number, year, coalesce(form, '1'), letters order by date, record_no
        ) as first_document,
        row_number() over (partition by document, party, vat_rate, net, total order by record_no) as nth
    from {{ ref('int_numbered_bills') }}
),

judged as (
    select
        *,
        case
            when supplier_number is not null and document <> first_document then 'same_number'
            when nth > 1 then 'repeated_row'
        end as cause
    from compared
)

select
    document as ref, party, currency, rate,
    min(date) as date,
    min(concat_ws(' ', serial, number)) as number,
    min(first_document) filter (where supplier_number is not null) as first_document,
    max(cause) as cause,
    coalesce(sum(total) filter (where cause is not null), 0) as difference
from judged
group by document, party, currency, rate
