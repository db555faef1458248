select
    document as ref, party, date, day_total, threshold,
    claimed as recorded,
    base_vat - cash_vat as expected,
    case when cash_vat > 0 then greatest(claimed - (base_vat - cash_vat), 0) else 0 end as difference,
    case when base_total >= threshold then 'paid_in_cash' else 'day_paid_in_cash' end as cause,
    case when threshold is null then 'no_threshold' end as doubt
from {{ ref('int_input_vat') }}
