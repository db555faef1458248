with principal as (
    select facility, sum(principal) as owed from {{ ref('int_loan_movements') }} group by facility
),

ledger as (
    select facility, sum(amount) as carried from {{ ref('int_loan_lines') }}
    group by facility
    having not bool_or(lacks_currency)
),

parts as (
    select
        f.facility, f.party, f.currency, f.rate, 'principal' as part, null as doubt,
        coalesce(p.owed, 0) as amount,
        coalesce(ledger.carried - coalesce(p.owed, 0), 0) as unexplained
    from {{ ref('int_facilities') }} as f
    left join principal as p on f.facility = p.facility
    left join ledger on f.facility = ledger.facility
    where f.starts_on <= {{ period_end() }} or p.facility is not null
    union all
    select
        facility, party, currency, rate, 'interest' as part,
        case when lacks_rate then 'no_rate' end as doubt,
        case when lacks_rate then 0 else due - paid end as amount,
        0 as unexplained
    from {{ ref('int_loan_interest') }}
    where due <> 0 or paid <> 0 or lacks_rate
)

select
    facility as instance, facility as ref, party, currency, rate, amount, unexplained, doubt,
    case when unexplained <> 0 then 'ledger_differs' when amount <> 0 then part end as cause
from parts
