with ledger as materialized (
    select * from {{ postings_on('staff_advances') }} as postings
),

records as materialized (
    select *, amount as lowest, amount as highest, false as is_optional from {{ ref('stg_floats') }}
),

-- A spent float's lines may cite the bills that it paid, so only the register's numbers count.
cited as materialized (
    select
        entry_no, entry, date, party, amount, is_opening,
        case when document in (select records.document from records) then document end as document
    from ledger
),

{{ tie('cited', 'records', account='staff_advances', per_party=true) }}

select * from tied
