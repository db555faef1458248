with judged as (
    select
        *,
        case
            when settlement_side is null then 'no_settlement'
            when side is null then 'no_document'
            when (settlement_party is distinct from party) then 'other_party'
            when settlement_side <> side then 'other_side'
            -- Money from a supplier is taken for a refund, but only what was paid can come back.
            when
                settlement_sign < 0 and document_total > 0
                and sum(settled) over (partition by side, party, document) < 0
                then 'nothing_to_refund'
        end as cause,
        -- One half says which table the missing half belongs in.
        case
            when settlement_side is null and side = 'payable' then {{ is_kept('payments') }}
            when settlement_side is null and side = 'receivable' then {{ is_kept('receipts') }}
            when side is null and settlement_side = 'payable' then {{ is_kept('bills') }}
            when side is null and settlement_side = 'receivable' then {{ is_kept('invoices') }}
            else true
        end as is_verifiable
    from {{ ref('int_allocations') }}
)

select
    settlement as ref, document, party, settlement_party, amount, cause,
    coalesce(currency, settlement_currency, {{ company('base_currency') }}) as currency,
    coalesce(rate, settlement_rate) as rate,
    case when cause is not null and is_verifiable then amount else 0 end as difference,
    case when not is_verifiable then 'table_not_kept' end as doubt
from judged
