with settlements as materialized (
    select
        source, document, party, currency, date, rate,
        case side when 'payable' then 'ap_control' else 'ar_control' end as role,
        case side when 'payable' then sign else -sign end as direction,
        amount
    from {{ ref('int_settlements') }}
    where is_live and is_trade and currency <> {{ company('base_currency') }} and {{ is_kept('allocations') }}
)

select role, party, currency, date, rate, direction * amount as own_amount from settlements
union all
-- It stops being an advance when both it and the document that it settles exist.
select
    s.role, s.party, s.currency, greatest(s.date, d.date) as date, s.rate,
    -s.direction * abs(a.amount) as own_amount
from {{ ref('int_allocations') }} as a
inner join (select distinct source, document, party, currency, date, rate, role, direction from settlements) as s
    on a.settlement_source = s.source and a.settlement = s.document and a.currency = s.currency
inner join {{ ref('int_documents') }} as d
    on a.side = d.side and a.document = d.document and a.party = d.party and d.is_live
