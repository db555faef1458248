select
    min(reference) as ref,
    min(reference) as entry,
    sum(debit_base) as debits,
    sum(credit_base) as credits,
    sum(debit_base - credit_base) as amount,
    (sum(debit_base) <> sum(credit_base))::integer as difference,
    'unbalanced' as cause
from {{ ref('int_stored_lines') }}
group by entry_no
