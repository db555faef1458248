with obligations as materialized (
    select *, coalesce(employee, kind) || ' ' || to_char(month, 'YYYY-MM') as label
    from {{ ref('int_pay_obligations') }}
),

claimed as (
    select
        payment,
        sum(paid) as paid,
        min(payment_date) as date,
        min(payee) as payee,
        coalesce(min(payment_amount), 0) as amount,
        bool_or(paid_on is not null) as is_made,
        bool_or(paid_on is not null and payment_amount is null) as lacks_rate,
        bool_and(kind = 'pit') as is_tax,
        -- One name on a payment for many is whoever drew the cash.
        bool_and(kind = 'wages' and employee <> payee) and min(employee) = max(employee) as is_for_another,
        {{ some_of('label', 'label') }} as obligations
    from obligations
    where payment is not null and (payment_date is null or payment_date <= {{ period_end() }})
    group by payment
),

-- One transfer to the treasury may settle other taxes too.
other_taxes as (
    select coalesce(document, entry) as payment, sum(amount) as amount from {{ ref('int_pay_lines') }}
    where type = 'liability' and kind is null and amount > 0
    group by coalesce(document, entry)
),

judged as (
    select
        c.*,
        case
            when c.date is null then 'no_payment'
            when not c.is_made then 'cancelled_payment'
            when c.lacks_rate then 'no_figure'
            when c.is_tax and c.amount = c.paid + other_taxes.amount then null
            when c.amount <> c.paid then 'payment_differs'
            when c.is_for_another and c.payee in (select obligations.employee from obligations) then 'other_payee'
        end as cause
    from claimed as c
    left join other_taxes on c.payment = other_taxes.payment
),

unclaimed as (
    select
        document, date, party,
        amount * rate as amount,
        {{ pay_month('date') }} as month,
        sum(amount * rate) over (partition by {{ pay_month('date') }}) as in_month
    from {{ ref('int_unsettled_money') }}
    where
        source = 'payments' and kind = 'wages' and is_live and date >= {{ pay_start() }}
        and document not in (select obligations.payment from obligations where obligations.payment is not null)
),

deducted as (
    select month, sum(other_deductions) as amount from {{ ref('stg_payslips') }} group by month
)

select
    payment as ref, date, payee, obligations, paid as recorded, amount as expected, cause,
    case when cause is null then 0 when cause = 'other_payee' then paid when not lacks_rate then paid - amount end
        as difference
from judged
union all
select
    u.document as ref, u.date, u.party as payee, null as obligations, 0 as recorded, u.amount as expected,
    'no_obligation' as cause,
    -- An advance may come off the month's payslips as a deduction instead.
    case when u.in_month <= deducted.amount then 0 else -u.amount end as difference
from unclaimed as u
left join deducted on u.month = deducted.month
union all
select
    coalesce(employee, label) as ref, month as date, null as payee, label as obligations, paid as recorded,
    0 as expected, 'no_payment_named' as cause, paid as difference
from obligations
where is_paid_by_nothing
