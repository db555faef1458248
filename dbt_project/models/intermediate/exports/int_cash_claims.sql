select
    ref, entry, date, party, total, day_total, threshold, paid_by, barred as amount, barred as difference,
    case
        when barred = 0 then null
        when paid_by is not null then 'bill_paid_in_cash'
        when is_one_invoice then 'paid_in_cash'
        else 'day_paid_in_cash'
    end as cause,
    case when is_one_invoice then 'error' else 'warning' end as severity
from {{ ref('int_cash_purchases') }}
