with entries as (
    select e.entry_no, e.entry, e.date, stored.posted_by, reversals.date as reversed_on
    from {{ ref('stg_entries') }} as e
    inner join {{ source('ledger', 'journal_entries') }} as stored
        on e.entry_no = stored.entry_no and {{ in_scope('stored.org') }}
    left join {{ ref('stg_entries') }} as reversals on e.entry_no = reversals.reverses
),

staged as (
    select * from {{ source('intake', 'documents') }} where {{ in_scope() }}
),

cited as (
    select distinct document, entry_no from {{ ref('stg_lines') }} where document is not null
),

numbers as (
    select entry as number, entry_no from entries
    union
    select document, entry_no from cited
    union
    select invoices.number, cited.entry_no
    from (
        select document, number from {{ current_rows('bills') }} as bills
        union
        select document, number from {{ current_rows('invoices') }} as sales
    ) as invoices
    inner join cited on invoices.document = cited.document
    union
    select source_ref, result_entry_id from staged where status = 'posted'
),

totals as (
    select entry_no, sum(debit) as amount from {{ ref('stg_lines') }} group by entry_no
),

trail as (
    select
        n.number, 'posted' as status, e.entry, e.date, t.amount, e.posted_by, e.reversed_on,
        null::bigint as intake_id
    from numbers as n
    inner join entries as e on n.entry_no = e.entry_no
    inner join totals as t on n.entry_no = t.entry_no
    union all
    -- Only the ledger can say that a document is posted, whatever its intake row claims.
    select
        s.source_ref,
        case s.status when 'active' then 'approved' when 'posted' then 'its entry is missing' else s.status end
            as status,
        null as entry, s.doc_date, s.amount, null as posted_by, null as reversed_on, s.intake_id
    from staged as s
    left join entries as e on s.result_entry_id = e.entry_no and s.status = 'posted'
    where e.entry_no is null
    union all
    select
        reference, 'refused at import' as status, null as entry, entry_date, amount,
        null as posted_by, null as reversed_on, null as intake_id
    from {{ source('intake', 'unposted_vouchers') }}
    where {{ in_scope() }} and cleared_by is null
)

select
    ltrim(upper(translate(number, 'Đđ', 'DD')), '0') as key,
    status, entry, date, amount, posted_by, reversed_on, intake_id
from trail
