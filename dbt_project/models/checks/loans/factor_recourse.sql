with assigned as (
    select facility, invoice, party, rate, sum(amount) as amount, bool_and(is_opening) as is_opening
    from {{ ref('int_assignments') }}
    where facility_kind = 'factoring_recourse'
    group by facility, invoice, party, rate
),

-- Booking it as a sale does not pass the risk on.
booked_as_sold as (
    select invoice, sum(amount) as amount from {{ ref('int_assignments') }}
    where facility_kind = 'factoring_recourse' and treatment = 'sale'
    group by invoice
),

at_risk as (
    select
        a.facility, a.invoice, a.party, items.due_date,
        least(a.amount, greatest(items.own_amount + coalesce(sold.amount, 0), 0)) * a.rate as amount,
        case when a.party is null and not a.is_opening then 'unknown_invoice' end as doubt
    from assigned as a
    left join booked_as_sold as sold on a.invoice = sold.invoice
    left join {{ ref('int_open_items') }} as items
        on a.invoice = items.document and a.party = items.party and items.side = 'receivable' and not items.is_advance
)

select
    facility as instance, invoice as ref, party, due_date, amount, doubt,
    case when amount = 0 then null when due_date < {{ period_end() }} then 'overdue' else 'at_risk' end as cause
from at_risk
