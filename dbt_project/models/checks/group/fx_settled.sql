with lines as materialized (
    select *, case role when 'ap_control' then 'payable' else 'receivable' end as side
    from {{ ref('int_foreign_lines') }}
    where role in ('ar_control', 'ap_control') and not lacks_foreign_amounts
),

holders as (
    select side, currency, party, min(holder) as holder from lines group by side, currency, party
),

stated as materialized (
    select distinct side, currency from lines
),

settled as materialized (
    select
        i.side, i.party, i.document, i.currency, i.date, r.entry,
        coalesce(holders.holder, '') as holder,
        coalesce({{ in_base('r.residue') }}, 0) as residue,
        case when stated.side is null then 'no_foreign_amounts' end as doubt
    from {{ ref('int_open_items') }} as i
    left join stated on i.side = stated.side and i.currency = stated.currency
    left join holders on i.side = holders.side and i.currency = holders.currency and i.party = holders.party
    left join {{ ref('int_settlement_residues') }} as r
        on i.side = r.side and i.party = r.party and i.document = r.document and i.currency = r.currency
    where i.currency <> {{ company('base_currency') }} and i.own_amount = 0 and not i.is_advance
),

named as (
    select
        side, currency, holder, sum(residue) as residue,
        (array_agg(document order by date desc, document desc))[1] as latest
    from settled
    group by side, currency, holder
),

-- However its lines are cited, a balance with no foreign amount left must hold nothing.
emptied as (
    select
        side, currency, holder, min(account) as account, sum(amount) as carried,
        (sum(items)::bigint - 1) / 2 * 0.1 ^ {{ company('minor_units') }} as rounding
    from lines
    group by side, currency, holder
    having sum(own_amount) = 0
)

select
    document as ref, entry, party, currency as foreign_currency, residue as difference, 'residue' as cause, doubt
from settled
union all
select
    coalesce(n.latest, nullif(e.holder, ''), e.account) as ref,
    null as entry,
    coalesce(nullif(e.holder, ''), e.account) as party,
    e.currency,
    case when abs(e.carried - coalesce(n.residue, 0)) > e.rounding then e.carried - coalesce(n.residue, 0) else 0 end
        as difference,
    'balance_left' as cause,
    null as doubt
from emptied as e
left join named as n on e.side = n.side and e.currency = n.currency and e.holder = n.holder
