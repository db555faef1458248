{{ config(materialized='view') }}

select
    b.record_no, b.document, b.party, b.date, b.serial, b.number, b.currency, b.rate,
    b.vat_rate, b.net, b.total,
    extract(year from b.date) as year,
    substring(b.serial from '^[0-9]') as form,
    regexp_replace(b.serial, '^[0-9]', '') as letters,
    -- One supplier may have been set up under two codes.
    coalesce(parties.tax_code, b.party, '') || ' ' || nullif(ltrim(upper(replace(b.number, ' ', '')), '0'), '')
        as supplier_number
from {{ ref('stg_trade_rows') }} as b
left join {{ ref('stg_parties') }} as parties on b.party = parties.party
where b.source = 'bills' and b.is_live
