with listed as not materialized (
    select
        b.record_no, b.document, b.party, b.date, b.serial, b.number, b.currency, b.rate,
        b.vat_rate, b.net, b.total,
        -- One supplier may have been set up under two codes.
        coalesce(parties.tax_code, b.party) as supplier,
        extract(year from b.date) as year,
        substring(b.serial from '^[0-9]') as form,
        regexp_replace(b.serial, '^[0-9]', '') as letters,
        nullif(ltrim(upper(replace(b.number, ' ', '')), '0'), '') as digits
    from {{ ref('stg_trade_rows') }} as b
    left join {{ ref('stg_parties') }} as parties on b.party = parties.party
    where b.source = 'bills' and b.is_live
),

unsettled as materialized (select * from listed where {{ is_unsettled('document') }}),

-- A settled bill matters only if another has its number.
bills as (
    select * from unsettled
    union all
    select * from listed
    where not {{ is_unsettled('document') }} and (supplier, digits) in (select u.supplier, u.digits from unsettled as u)
),

compared as (
    select
        *,
        -- A serial written without its form digit is taken to be a VAT invoice, form 1.
        first_value(document) over (
            partition by supplier, year, coalesce(form, '1'), letters, digits order by date, record_no
        ) as first_document,
        row_number() over (partition by document, party, vat_rate, net, total order by record_no) as nth
    from bills
),

judged as (
    select
        *,
        case
            when digits is not null and document <> first_document then 'same_number'
            when nth > 1 then 'repeated_row'
        end as cause
    from compared
)

select
    document as ref, party, currency, rate,
    min(date) as date,
    min(concat_ws(' ', serial, number)) as number,
    min(first_document) as first_document,
    max(cause) as cause,
    coalesce(sum(total) filter (where cause is not null), 0) as difference
from judged
group by document, party, currency, rate
