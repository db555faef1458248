select
    p.entry_no, p.date,
    min(p.party) as party,
    sum(p.amount) filter (where a.role = 'vat_input' and p.document is null) as input_vat,
    coalesce(-sum(p.amount) filter (where a.role = 'cash'), 0) as cash_paid,
    -- From input VAT to cost, with no debt, money or offset.
    bool_and(a.role = 'vat_input' and p.document is null and p.amount < 0) as is_withdrawal
from {{ ref('int_postings') }} as p
inner join {{ ref('stg_accounts') }} as a on p.account = a.code
where
    a.role in ('ap_control', 'ar_control', 'bank', 'cash', 'vat_input', 'vat_output')
    and not p.is_opening and {{ is_open('p.date') }}
    and p.entry_no in (
        select uncited.entry_no from {{ postings_on('vat_input') }} as uncited
        where uncited.document is null and {{ is_open('uncited.date') }}
    )
group by p.entry_no, p.date
