with moves as (
    select a.role, p.party, p.entry, p.date, p.amount, p.document, p.memo
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where a.role in ('ar_control', 'ap_control') and {{ is_open('p.date') }}
),

{{ party_moves('moves') }}
