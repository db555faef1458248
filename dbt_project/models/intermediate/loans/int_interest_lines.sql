with movements as materialized (
    select facility, document, date, interest as amount, is_opening from {{ ref('int_loan_movements') }}
    where interest is not null
),

-- The circulars accrue interest among other costs, where its lender or document tells it apart.
among_accruals as (
    select * from {{ ref('int_postings') }} as p
    where
        {{ has_role('accruals') }}
        and not exists (select 1 from {{ ref('stg_accounts') }} as a where a.role = 'interest_payable')
        and (
            p.document in (select f.facility from {{ ref('int_facilities') }} as f)
            or p.document in (select movements.document from movements)
            or p.party in (
                select f.party from {{ ref('int_facilities') }} as f
                where f.kind <> 'personal' or f.interest_rate > 0
            )
        )
),

lines as (
    select * from {{ ref('int_postings') }} where {{ has_role('interest_payable') }}
    union all
    select * from among_accruals
),

{{ by_facility('lines', 'movements') }}

select * from by_facility where amount <> 0
