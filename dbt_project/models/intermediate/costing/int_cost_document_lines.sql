select
    p.entry_no, p.entry, p.date, p.account, a.role, p.amount, p.party, p.document, p.is_opening,
    null::text as production_order, closings.entry_no is not null as is_closing
from {{ ref('int_unsettled_postings') }} as p
inner join {{ ref('stg_accounts') }} as a on p.account = a.code
left join {{ ref('int_closings') }} as closings on p.entry_no = closings.entry_no
where a.role in ('inventory', 'grni', 'cogs')
