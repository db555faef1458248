with moves as (
    select role, party, entry, date, amount, null::text as document, null::text as memo
    from {{ ref('int_reported_debts') }}
),

{{ party_moves('moves') }}
