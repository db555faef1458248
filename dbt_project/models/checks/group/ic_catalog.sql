with lines as (
    select
        *,
        -- A later voucher may have moved the amount to the right party.
        is_member or sum(amount) over (partition by account, party) = 0 as is_placed
    from {{ ref('int_group_lines') }}
    where role = 'intercompany'
),

judged as (
    select
        coalesce(entry, party, account) as ref, entry, date, account, party, amount, null as doubt,
        case when is_placed then null when party is null then 'no_party' else 'not_a_member' end as cause
    from lines
    union all
    select
        c.party as ref, null as entry, c.date, null as account, c.party,
        c.balance * coalesce(rates.rate, 1) as amount,
        null as doubt,
        case when members.party is null then 'confirmed_by_outsider' end as cause
    from {{ current_rows('confirmations') }} as c
    left join {{ ref('stg_group_members') }} as members on c.party = members.party
    left join {{ ref('int_latest_rates') }} as rates on c.currency = rates.currency
    where c.date <= {{ period_end() }}
    union all
    -- The circulars have no such account, so a book that follows one is not asked for it.
    select
        'chart' as ref, null as entry, null as date, null as account, null as party, 0 as amount,
        'no_account' as doubt, null as cause
    where
        not {{ is_kept('role:intercompany') }}
        and (select coalesce(bool_or(chart.role = 'intercompany'), true) from {{ ref('stg_chart') }} as chart)
)

select *, (cause is not null)::integer as difference from judged
