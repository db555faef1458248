with named as materialized (
    select party, name, tax_code from {{ ref('stg_parties') }}
    where exists (select 1 from {{ ref('stg_reports') }})
    union
    select party, name, tax_code from {{ reported('party_balances') }} as balances where party is not null
),

coded as materialized (
    select distinct party, {{ company_name_key('name') }} as name_key, {{ company_tax_code('tax_code') }} as tax_code
    from named
),

lines as materialized (
    select distinct name, document from {{ reported('party_lines') }} as lines where party is null
),

uncoded as materialized (
    select name, {{ company_name_key('name') }} as name_key from (select distinct name from lines) as names
),

-- Where nothing gives a name its code, the vouchers under that name do.
voted as (
    select mode() within group (order by p.party) as party, uncoded.name_key
    from uncoded
    inner join lines on uncoded.name = lines.name
    inner join {{ ref('int_postings') }} as p on lines.document = p.entry
    where
        p.party is not null
        and not exists (select 1 from coded where coded.name_key = uncoded.name_key)
    group by uncoded.name_key
),

either as (
    select party, name_key, tax_code from coded
    union all
    select party, name_key, null as tax_code from voted
)

-- A detail report cannot tell apart two parties of one name, so they are taken as one there.
select party, name_key, tax_code, min(party) over (partition by coalesce(name_key, party)) as namesake
from either
