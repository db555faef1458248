with codes as materialized (
    select name_key, min(party) as party from {{ ref('int_report_parties') }} group by name_key
),

listed as (
    select
        report, party, name, coalesce(document, number) as document, invoice_date as date, due_date,
        remaining as amount, true as is_open
    from {{ reported('open_invoices') }} as invoices
    where filter is null and remaining > 0 and invoice_date is not null
    union all
    -- A detail from before the book starts dates the debts that the book opens with.
    select
        report, party, name, coalesce(document, number) as document, coalesce(invoice_date, posted_on) as date,
        null as due_date,
        case role when 'ar_control' then 1 else -1 end * (coalesce(debit, 0) - coalesce(credit, 0)) as amount,
        false as is_open
    from {{ reported('party_lines') }} as lines
    where filter is null and role in ('ar_control', 'ap_control') and posted_on < first_day
)

select
    case when listed.report like 'payables%' then 'payable' else 'receivable' end as side,
    coalesce(listed.party, codes.party) as party, listed.document, listed.date, listed.due_date, listed.is_open,
    sum(listed.amount) as amount
from listed
left join codes on {{ company_name_key('listed.name') }} = codes.name_key
where coalesce(listed.party, codes.party) is not null
group by
    listed.report, coalesce(listed.party, codes.party), listed.document, listed.date, listed.due_date, listed.is_open
having sum(listed.amount) > 0
