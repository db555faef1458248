with allocations as materialized (
    select * from {{ ref('int_allocations') }}
),

debit_notes as (
    select side, original, party, sum(total) as total from {{ ref('int_documents') }}
    where is_live and original is not null and total > 0
    group by side, original, party
),

allocated as (
    select
        a.document as ref, a.currency, a.rate, 'document_exceeded' as cause,
        {{ some_of('a.settlement', 'a.settlement') }} as others,
        sum(a.settled) * case when a.document_total < 0 then -1 else 1 end as recorded,
        abs(a.document_total) + coalesce(debit_notes.total, 0) as expected
    from allocations as a
    left join debit_notes
        on a.side = debit_notes.side and a.document = debit_notes.original and a.party = debit_notes.party
    where a.side is not null and a.settled is not null
    group by a.side, a.document, a.party, a.currency, a.rate, a.document_total, debit_notes.total
    union all
    -- Allocations are in their document's currency, so only those in the settlement's add up.
    select
        settlement as ref, settlement_currency, settlement_rate, 'settlement_exceeded' as cause,
        {{ some_of('document', 'document') }} as others,
        abs(sum(settled)) as recorded,
        abs(settlement_amount) as expected
    from allocations
    where coalesce(currency, settlement_currency) = settlement_currency
    group by
        settlement_source, settlement, settlement_party, settlement_currency, settlement_rate,
        settlement_amount
),

short as (
    select ref, cause, expected - recorded as gap from allocated where recorded < expected
)

select *, greatest(recorded - expected, 0) as difference from allocated
union all
-- A part payment leaves the document open, and an advance the settlement. Both by one amount is a slip.
select
    a.document as ref, a.currency, a.rate, 'both_short' as cause, a.settlement as others,
    a.amount as recorded, a.amount + unpaid.gap as expected, unpaid.gap as difference
from allocations as a
inner join short as unpaid on a.document = unpaid.ref and unpaid.cause = 'document_exceeded'
inner join short as unused on a.settlement = unused.ref and unused.cause = 'settlement_exceeded'
where
    unpaid.gap = unused.gap and a.currency = a.settlement_currency and a.settled > 0
    and not exists (
        select 1 from {{ ref('int_documents') }} as notes
        where notes.original = a.document and notes.is_live
    )
