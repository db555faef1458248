with lines as (
    select p.* from {{ ref('int_postings') }} as p
    left join {{ ref('int_revaluations') }} as r on p.entry_no = r.entry_no
    -- A revaluation changes nothing that is owed.
    where {{ has_role('loans', 'p.account') }} and (p.is_opening or (p.own_amount <> 0 and not (
        r.entry_no is not null and p.currency = {{ company('base_currency') }}
        and exists (select 1 from {{ ref('int_facilities') }} as f where f.currency <> {{ company('base_currency') }})
    )))
),

movements as (
    select facility, document, date, principal as amount, is_opening from {{ ref('int_loan_movements') }}
    where principal is not null
),

{{ by_facility('lines', 'movements') }}

select * from by_facility
