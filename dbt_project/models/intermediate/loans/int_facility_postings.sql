{{ config(materialized='view') }}

with facilities as materialized (
    select * from {{ ref('int_facilities') }}
)

select 'principal' as kind, p.*
from {{ postings_on('loans') }} as p
left join {{ ref('int_revaluations') }} as r on p.entry_no = r.entry_no
-- A revaluation changes nothing that is owed.
where p.is_opening or (p.own_amount <> 0 and not (
    r.entry_no is not null and p.currency = {{ company('base_currency') }}
    and exists (select 1 from facilities as f where f.currency <> {{ company('base_currency') }})
))
union all
select 'interest' as kind, * from {{ postings_on('interest_payable') }} as postings
union all
-- The circulars accrue interest among other costs, where its lender or document tells it apart.
select 'interest' as kind, * from {{ postings_on('accruals') }} as p
where
    not exists (select 1 from {{ ref('stg_accounts') }} as a where a.role = 'interest_payable')
    and (
        p.document in (select f.facility from facilities as f)
        or p.document in (select m.document from {{ ref('int_loan_movements') }} as m where m.interest is not null)
        or p.party in (select f.party from facilities as f where f.kind <> 'personal' or f.interest_rate > 0)
    )
