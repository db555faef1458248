with lines as (
    select * from {{ ref('int_postings') }}
    -- A revaluation changes nothing that is owed.
    where {{ has_role('loans') }} and (own_amount <> 0 or is_opening)
),

movements as (
    select facility, document, date, principal as amount, is_opening from {{ ref('int_loan_movements') }}
    where principal is not null
),

{{ by_facility('lines', 'movements') }}

select * from by_facility
