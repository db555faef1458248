select
    coalesce(party, names) as ref, case when is_explained then entry end as entry, party, names, date, recorded,
    expected, suspects, difference as amount, (difference <> 0 and doubt is null)::integer as difference,
    'balance_differs' as cause, doubt
from {{ ref('int_confirmations') }}
