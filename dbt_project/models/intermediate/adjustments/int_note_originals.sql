with parts as (
    select
        side, document, original, party, currency,
        min(date) as date, min(rate) as rate, sum(net) as net, sum(total) as total
    from {{ ref('int_recent_trade') }}
    where source = 'notes' and is_live
    group by side, document, original, party, currency
),

-- Numbers may be reused, so each note takes the document that fits it best.
joined as (
    select distinct on (p.side, p.document, p.original, p.party, p.currency)
        p.*,
        o.side as original_side,
        o.party as original_party,
        o.currency as original_currency,
        o.date as original_date,
        o.net as original_net,
        o.total as original_total,
        o.cancelled_on
    from parts as p
    left join {{ ref('int_documents') }} as o on p.original = o.document and o.source <> 'notes'
    order by
        p.side asc, p.document asc, p.original asc, p.party asc, p.currency asc,
        p.side = o.side desc, p.party = o.party desc nulls last, o.is_live desc
)

select
    *,
    date < (select start.carried_before from {{ ref('int_book_start') }} as start) as is_carried_in,
    case
        when original is null then 'no_original'
        when original_side is null then 'unknown_original'
        when original_side <> side then 'other_side'
        when original_party <> party or (party is null and original_party is not null) then 'other_party'
        when original_date > date then 'later_original'
        when cancelled_on is not null then 'cancelled_original'
        when original_currency <> currency then 'other_currency'
    end as fault
from joined
