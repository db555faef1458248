with assignments as materialized (
    select
        *,
        case facility_kind when 'factoring_recourse' then 'loan' when 'factoring_non_recourse' then 'sale' end as terms,
        sum(amount) over (partition by invoice order by date, record_no) - invoice_total as excess,
        amount - advance - fee - coalesce(holdback, 0) as unaccounted
    from {{ ref('int_assignments') }}
    where facility_kind is not null
),

judged as (
    select
        *,
        case
            when (treatment is distinct from terms) then 'wrong_treatment'
            -- An invoice that was sold before the book starts is not among those still open then.
            when invoice_total is null and not is_opening and {{ is_kept('invoices') }} then 'unknown_invoice'
            when excess > 0 then 'beyond_invoice'
            when unaccounted = 0 or (holdback is null and unaccounted > 0) then null
            -- A lender may charge its fee apart from the advance.
            when terms = 'loan' and unaccounted = -fee then null
            else 'does_not_foot'
        end as cause
    from assignments
),

advances as (
    select
        facility, document,
        sum(advance) as advance, sum(fee) as fee, min(rate) as rate,
        bool_and(currency = facility_currency) as is_comparable,
        bool_or(is_opening or cause is not null) as is_set_aside
    from judged
    where terms = 'loan'
    group by facility, document
),

draws as (
    select m.facility, m.document, sum(m.amount) as drawn, coalesce(min(f.rate), 1) as rate
    from {{ ref('int_loan_movements') }} as m
    inner join {{ ref('int_facilities') }} as f on m.facility = f.facility
    where m.kind = 'draw' and not m.is_opening and f.kind = 'factoring_recourse'
    group by m.facility, m.document
),

-- The ledger's side of a draw is FACILITY-BAL's to prove.
financed as (
    select
        coalesce(a.facility, d.facility) as facility,
        coalesce(a.document, d.document) as document,
        coalesce(d.drawn, 0) * coalesce(a.rate, d.rate) as drawn,
        coalesce(a.advance * a.rate, 0) as advance,
        case
            when a.document is null then 'no_assignment'
            when d.document is null and a.advance <> 0 then 'no_draw'
            when a.is_comparable and d.drawn not in (a.advance, a.advance + a.fee) then 'draw_differs'
        end as cause
    from advances as a
    full join draws as d on a.facility = d.facility and a.document = d.document
    where a.is_set_aside is not true and {{ is_kept('loan_movements') }}
)

select
    facility as instance, document as ref, invoice, treatment, cause,
    replace(facility_kind, '_', ' ') as terms,
    amount * rate as recorded,
    case cause when 'beyond_invoice' then invoice_total else amount - unaccounted end * rate as expected,
    case
        when cause is null then 0
        when cause = 'beyond_invoice' then least(excess, amount)
        when cause = 'does_not_foot' then unaccounted
        else amount
    end * rate as difference
from judged
union all
select
    facility, document, null as invoice, null as treatment, cause, null as terms, drawn, advance,
    drawn - advance as difference
from financed
where cause is not null
