select
    ref, entry, date, party, total, day_total, threshold, paid_by, amount, cause, severity,
    (amount > 0)::integer as difference
from {{ ref('int_cash_claims') }}
where not {{ is_kept('report:purchase_vat_list') }}
