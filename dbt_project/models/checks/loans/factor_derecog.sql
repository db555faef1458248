select
    facility as instance, invoice as ref, document, party, date,
    amount * rate as amount,
    fee * rate as fee,
    case when treatment = 'sale' then 0 else amount * rate end as unexplained,
    case when treatment = 'sale' then 'sold' else 'booked_as_loan' end as cause
from {{ ref('int_assignments') }}
where facility_kind = 'factoring_non_recourse'
