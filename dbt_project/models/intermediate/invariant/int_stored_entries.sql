-- Lines in order are cheaper to add up than lines in a hash table.
with lines as (
    select
        entry_no, entry_date, debit_base, credit_base,
        currency = {{ company('base_currency') }} and rate = 1 and debit = debit_base and credit = credit_base
        and least(debit, credit) = 0 and debit <> credit as is_plain
    from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and {{ is_unverified('invariant', 'entry_no') }}
    order by entry_no
),

sums as (
    select
        entry_no, count(*) as lines, sum(debit_base) as debits, sum(credit_base) as credits,
        case when bool_and(is_plain is true) and min(entry_date) = max(entry_date) then min(entry_date) end as plain_on
    from lines
    group by entry_no
)

select
    e.entry_no, e.event_no, e.reference, e.status, e.line_count, e.source_id, e.source_type, e.entry_set,
    sums.debits, sums.credits,
    coalesce(sums.lines, 0) as lines,
    coalesce(sums.plain_on = e.entry_date, false) as is_plain
from {{ source('ledger', 'journal_entries') }} as e
left join sums on e.entry_no = sums.entry_no
where {{ in_scope('e.org') }} and {{ is_unverified('invariant', 'e.entry_no') }}
