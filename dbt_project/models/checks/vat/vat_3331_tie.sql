with ledger as (
    select * from {{ ref('int_vat_lines') }} where role = 'vat_output' and amount <> 0
),

records as materialized (
    select
        document, null as party, date, amount,
        amount - rounding as lowest,
        amount + rounding as highest,
        false as is_optional
    from {{ ref('int_vat_records') }}
    where role = 'vat_output'
),

{{ tie('ledger', 'records', openings=false) }}

select * from tied
