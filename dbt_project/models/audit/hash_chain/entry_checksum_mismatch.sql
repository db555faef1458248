{% set entries = source('ledger', 'journal_entries') %}
{% set lines = source('ledger', 'journal_lines') %}

with content as (
    select
        l.entry_no,
        sum(l.debit_base) as amount,
        string_agg({{ checksum_text(lines, 'l', ['org', 'entry_no']) }}, '' order by l.line_no) as text
    from {{ lines }} as l
    where {{ in_scope('l.org') }} and {{ is_unverified('hash_chain', 'l.entry_no') }}
    group by l.entry_no
)

select
    e.reference as ref,
    e.reference as entry,
    content.amount,
    (e.checksum is distinct from {{ sha256(checksum_text(entries, 'e') ~ ' || content.text') }})::integer as difference,
    'altered' as cause
from {{ entries }} as e
left join content on e.entry_no = content.entry_no
where {{ in_scope('e.org') }} and {{ is_unverified('hash_chain', 'e.entry_no') }}
