select
    side, source, document, party, currency, is_live, cancelled_on,
    min(original) as original,
    min(date) as date,
    min(due_date) as due_date,
    -- A gift is invoiced for its VAT alone: nobody owes it.
    coalesce(sum(total) filter (where source <> 'invoices' or kind is distinct from 'gift'), 0) as total,
    sum(net) as net,
    sum(total * rate) as base_total,
    sum(vat * rate) as base_vat,
    sum(deductible_vat * rate) as base_deductible_vat,
    min(rate) as rate,
    count(*) as row_count
from {{ ref('int_recent_trade') }}
where not is_settled
group by side, source, document, party, currency, is_live, cancelled_on
