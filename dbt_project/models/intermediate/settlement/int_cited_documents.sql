select
    p.document,
    bool_or(a.role in ('ap_control', 'ar_control')) as is_on_control,
    bool_or(a.role in ('bank', 'cash')) as moves_money,
    coalesce(sum(p.amount) filter (where a.role = 'vat_input'), 0) as input_vat,
    coalesce(-sum(p.amount) filter (where a.role = 'cash'), 0) as cash_paid
from {{ ref('int_unsettled_postings') }} as p
inner join {{ ref('stg_accounts') }} as a on p.account = a.code
where
    {{ has_role('ap_control ar_control bank cash vat_input', 'p.account') }}
    and not p.is_opening
    -- It is only read beside documents.
    and (exists (select 1 from {{ ref('int_documents') }}) or exists (select 1 from {{ ref('int_settlements') }}))
group by p.document
