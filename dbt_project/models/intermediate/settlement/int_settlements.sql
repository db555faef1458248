with judged as (
    select
        s.*,
        parties.party is not null as has_documents,
        coalesce(s.kind, 'trade') in ('trade', 'advance', 'supplier', 'customer', 'refund') as is_trade,
        -- Money paid to one who only buys from us, or taken from one who only sells, is a refund.
        case when s.kind is not null then s.kind = 'refund' else coalesce(
            case s.source when 'payments' then not parties.supplies else not parties.buys end, false
        ) end as is_refund
    from {{ ref('int_unsettled_money') }} as s
    left join {{ ref('int_trade_parties') }} as parties on s.party = parties.party
)

select
    source, record_no, document, party, date, rail, amount, currency, rate, is_live, cancelled_on,
    is_trade,
    case when (source = 'payments') <> is_refund then 'payable' else 'receivable' end as side,
    case when is_refund then -1 else 1 end as sign,
    -- With no kind and no bill or invoice, it may be an advance, or tax, or wages.
    kind is null and not has_documents as may_not_be_trade
from judged
