with documents as materialized (
    select * from {{ ref('int_documents') }} where is_live
),

allocations as materialized (
    select * from {{ ref('int_allocations') }} where side = settlement_side
),

-- A note, and any refund of it, moves the balance of the document that it adjusts.
balances as (
    select
        side, party, currency, coalesce(original, document) as document,
        date, due_date, rate, total as amount, original is null as is_original
    from documents
    union all
    select
        side, party, currency, coalesce(original, document) as document,
        null as date, null as due_date, null as rate, -settled as amount, false as is_original
    from allocations
),

applied as (
    select settlement_source, settlement, settlement_party, sum(settled) as settled
    from allocations
    group by settlement_source, settlement, settlement_party
)

select
    side, party, document, currency, false as is_advance,
    min(date) as date,
    min(due_date) as due_date,
    sum(amount) as own_amount,
    {{ in_base('sum(amount) * (array_agg(rate order by is_original desc, rate asc))[1]') }} as amount
from balances
group by side, party, document, currency
union all
select
    s.side, s.party, s.document, s.currency, true as is_advance,
    min(s.date) as date,
    null as due_date,
    coalesce(min(a.settled), 0) - sum(s.amount * s.sign) as own_amount,
    (coalesce(min(a.settled), 0) - sum(s.amount * s.sign)) * min(s.rate) as amount
from {{ ref('int_settlements') }} as s
left join applied as a
    on s.source = a.settlement_source and s.document = a.settlement and s.party = a.settlement_party
where
    s.is_live and s.is_trade
    and (not s.may_not_be_trade or s.document in (
        select cited.document from {{ ref('int_cited_documents') }} as cited where cited.is_on_control
    ))
group by s.side, s.source, s.party, s.document, s.currency
