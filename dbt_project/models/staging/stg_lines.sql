-- People often name the party or the document on one line of a voucher only.
with named as (
    select
        entry_no,
        case when min(party) = max(party) then min(party) end as party,
        case when min(document) = max(document) then min(document) end as document
    from (
        select entry_no, party, document from {{ source('ledger', 'journal_lines') }}
        where {{ in_scope() }} and {{ may_be_open('entry_no') }}
        order by entry_no
    ) as in_order
    group by entry_no
    -- Only a voucher that names one on some lines, and not on all, has any to lend.
    having count(party) between 1 and count(*) - 1 or count(document) between 1 and count(*) - 1
)

select
    lines.entry_no,
    lines.line_no,
    entries.entry,
    lines.entry_date as date,
    lines.account,
    lines.debit_base - lines.credit_base as amount,
    case when lines.negated then -lines.credit_base else lines.debit_base end as debit,
    case when lines.negated then -lines.debit_base else lines.credit_base end as credit,
    lines.currency,
    lines.debit - lines.credit as own_amount,
    coalesce(lines.party, named.party) as party,
    coalesce(lines.document, named.document) as document,
    lines.memo
from {{ source('ledger', 'journal_lines') }} as lines
inner join {{ ref('stg_entries') }} as entries on lines.entry_no = entries.entry_no
left join named on lines.entry_no = named.entry_no
where {{ in_scope('lines.org') }} and {{ may_be_open('lines.entry_no') }} and {{ is_open('entries.date') }}
