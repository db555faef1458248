with allocated as (
    select settlement, sum(amount) as amount from {{ ref('int_allocations') }}
    where settlement_source = 'payments' and side is not null
    group by settlement
),

-- Cash that is allocated to nothing may have paid any of that supplier's open bills.
loose_cash as (
    select s.party, {{ some_of('s.document', 's.date, s.document') }} as payments
    from {{ ref('int_settlements') }} as s
    inner join {{ ref('stg_rails') }} as rails on s.rail = rails.rail
    left join allocated on s.document = allocated.settlement
    where
        s.source = 'payments' and s.side = 'payable' and s.is_trade and s.is_live
        and rails.kind = 'cash' and s.amount > coalesce(allocated.amount, 0)
    group by s.party
)

select
    b.document as ref, b.party, b.date, b.day_total, b.threshold, loose_cash.payments,
    b.claimed as recorded,
    b.base_vat - b.cash_vat as expected,
    case when b.cash_vat > 0 then greatest(b.claimed - (b.base_vat - b.cash_vat), 0) else 0 end as difference,
    case when b.base_total >= b.threshold then 'paid_in_cash' else 'day_paid_in_cash' end as cause,
    case
        when b.threshold is null then 'no_threshold'
        when
            loose_cash.party is not null and b.day_total >= b.threshold and b.unpaid_share > 0 and b.claimed > 0
            then 'cash_unallocated'
    end as doubt
from {{ ref('int_input_vat') }} as b
left join loose_cash on b.party = loose_cash.party
