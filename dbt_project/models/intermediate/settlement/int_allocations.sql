with settlements as (
    select
        source, document, party, side, sign, currency, is_live,
        min(rate) as rate,
        sum(amount) as amount,
        coalesce(sum(amount) filter (where rail = any(array(
            select rails.rail from {{ ref('stg_rails') }} as rails where rails.kind = 'cash'
        ))) / nullif(sum(amount), 0), 0) as cash_share
    from {{ ref('int_settlements') }}
    group by source, document, party, side, sign, currency, is_live
),

-- Tables may reuse each other's numbers, so each allocation takes the pair that fits it best.
joined as (
    select distinct on (a.record_no)
        a.record_no, a.settlement, a.document, a.amount,
        s.source as settlement_source,
        s.party as settlement_party,
        s.side as settlement_side,
        s.sign as settlement_sign,
        s.currency as settlement_currency,
        s.rate as settlement_rate,
        s.amount as settlement_amount,
        s.cash_share,
        d.side, d.party, d.currency, d.rate, d.original,
        d.total as document_total,
        -- What it takes off the document's balance. Using up a credit note adds to it.
        case when d.total < 0 then -abs(a.amount) else a.amount * s.sign end as settled,
        coalesce(s.is_live, true) and coalesce(d.is_live, true) as is_live
    from {{ current_rows('allocations') }} as a
    left join settlements as s on a.settlement = s.document
    left join {{ ref('int_documents') }} as d on a.document = d.document
    where {{ is_unsettled('a.settlement') }}
    order by
        a.record_no asc,
        s.side = d.side desc nulls last,
        s.party = d.party desc nulls last,
        s.is_live desc, d.is_live desc,
        s.amount >= a.amount desc, s.amount asc, s.party asc, s.source asc, d.party asc, d.source asc
)

select * from joined where is_live
union all
select
    record_no, document as settlement, settles as document, amount,
    source as settlement_source,
    party as settlement_party,
    side as settlement_side,
    1 as settlement_sign,
    currency as settlement_currency,
    rate as settlement_rate,
    sum(amount) over (partition by source, document, party, currency, rate) as settlement_amount,
    0 as cash_share,
    case when document_total is not null then side end as side,
    party, currency, rate, original, document_total,
    amount as settled,
    is_live
from {{ ref('int_indirect_settlements') }}
where is_live
