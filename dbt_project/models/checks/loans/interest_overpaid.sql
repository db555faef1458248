with payments as (
    select
        facility, document, date, amount,
        sum(amount) over (partition by facility order by date, record_no) as paid
    from {{ ref('int_loan_movements') }}
    where kind = 'interest_paid' and not is_opening
)

select
    p.document as ref, p.facility, p.date, i.currency, i.rate,
    p.paid as recorded,
    i.due as expected,
    case
        when i.lacks_rate or least(p.paid, i.paid) - i.due <= i.rounding then 0
        else least(p.amount, least(p.paid, i.paid) - i.due)
    end as difference,
    'overpaid' as cause,
    case when i.lacks_rate then 'no_rate' end as doubt
from payments as p
inner join {{ ref('int_loan_interest') }} as i on p.facility = i.facility
