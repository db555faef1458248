-- An opening voucher's items are aged from their own dates.
with dated as (
    select entry_no, line_no, dimensions ->> 'item date' as item_date
    from {{ source('ledger', 'journal_lines') }}
    where
        {{ in_scope() }} and {{ may_be_open('entry_no') }} and {{ has_role('ap_control ar_control') }}
        and dimensions ? 'item date'
),

accounts as materialized (
    select
        code, class,
        case when class = 'ar_control' or (class <> 'ap_control' and type = 'asset') then 1 else -1 end as direction
    from {{ ref('int_journal_accounts') }}
    where class in ('ar_control', 'ap_control', 'staff_advances', 'other_receivable', 'other_payable')
)

select
    a.class, p.party, p.entry_no, p.date, dated.item_date, p.is_opening,
    min(p.account) as account, min(p.entry) as entry, min(p.memo) as memo, sum(a.direction * p.amount) as amount
from {{ ref('int_postings') }} as p
inner join accounts as a on p.account = a.code
left join dated on p.entry_no = dated.entry_no and p.line_no = dated.line_no
where p.account = any(array(select accounts.code from accounts)) and {{ is_open('p.date') }}
group by p.entry_no, a.class, p.party, p.date, dated.item_date, p.is_opening
