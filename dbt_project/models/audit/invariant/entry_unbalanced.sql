with sums as (
    select entry_no, sum(debit_base) as debits, sum(credit_base) as credits
    from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }}
    group by entry_no
)

select
    entries.reference as ref,
    entries.reference as entry,
    sums.debits,
    sums.credits,
    sums.debits - sums.credits as amount,
    (sums.debits <> sums.credits)::integer as difference,
    'unbalanced' as cause
from {{ source('ledger', 'journal_entries') }} as entries
inner join sums on entries.entry_no = sums.entry_no
where {{ in_scope('entries.org') }}
