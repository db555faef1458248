with judged as (
    select
        *,
        original is null or coalesce(original_side = side, false) or case side
            when 'payable' then {{ is_kept('bills') }}
            else {{ is_kept('invoices') }}
        end as is_verifiable
    from {{ ref('int_note_originals') }}
    -- Of the time before the book, only the documents still open are listed.
    where not is_carried_in or original_side = side
)

select
    document as ref, date, party, currency, rate, original, original_party, original_date,
    original_currency, cancelled_on,
    fault as cause,
    case side when 'payable' then 'bill' else 'invoice' end as noun,
    case when fault is not null and is_verifiable then abs(total) else 0 end as difference,
    case when not is_verifiable then 'table_not_kept' end as doubt
from judged
