{{ config(materialized='view') }}

{% set shared = 'record_no, document, party, serial, number, date, vat_rate, other_rate, currency, rate' %}

select
    r.source, r.record_no, r.side, r.document, r.original, r.party, r.kind, r.date, r.due_date,
    r.vat_rate, r.number, r.original_date,
    r.other_rate is true as other_rate,
    -- 1C26TAA is form 1, serial C26TAA.
    upper(concat(r.form, translate(r.serial, ' ', ''))) as serial,
    r.sign * r.net as net,
    r.sign * coalesce(r.vat, 0) as vat,
    r.sign * r.total as total,
    r.sign * coalesce(r.claim, r.vat, 0) as deductible_vat,
    coalesce(r.currency, {{ company('base_currency') }}) as currency,
    case when r.currency <> {{ company('base_currency') }} then r.rate else 1 end as rate,
    coalesce(named.cancelled_on, unnamed.cancelled_on) as cancelled_on,
    r.date <= {{ period_end() }}
    and coalesce(named.cancelled_on, unnamed.cancelled_on) is null as is_live
-- Not a CTE, which would keep a reader's filter from reaching the tables.
from (
    select
        {{ shared }}, form, due_date, original_date, kind, net, vat, total,
        'bills' as source, 'payable' as side, null as original, 1 as sign,
        case when kind in ('non_deductible', 'nondeductible') then 0 else deductible_vat end as claim
    from {{ current_rows('bills') }} as bills
    union all
    select
        {{ shared }}, form, due_date, original_date, kind, net, vat, total,
        'invoices' as source, 'receivable' as side, null as original, 1 as sign, null as claim
    from {{ current_rows('invoices') }} as invoices
    union all
    select
        {{ shared }}, null as form, null as due_date, null as original_date, kind, net, vat, total,
        'notes' as source,
        case side when 'supplier' then 'payable' else 'receivable' end as side,
        original,
        -- A credit note lowers its original, whichever sign it was written with.
        case when kind = 'credit' and total > 0 then -1 else 1 end as sign,
        null as claim
    from {{ current_rows('notes') }} as notes
) as r
{{ cancelled_on('r') }}
