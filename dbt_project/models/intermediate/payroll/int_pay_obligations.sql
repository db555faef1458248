with payments as (
    select
        document,
        min(date) as date,
        min(date) filter (where is_live) as paid_on,
        sum(amount * rate) filter (where is_live) as amount,
        min(party) as party
    from {{ ref('stg_settlements') }}
    where source = 'payments' and document in (select o.payment from {{ current_rows('obligations') }} as o)
    group by document
),

obligations as (
    select
        o.kind, o.amount, o.payment, payments.paid_on,
        payments.date as payment_date,
        payments.party as payee,
        {{ in_base('payments.amount') }} as payment_amount,
        case when o.kind = 'wages' then o.employee end as employee,
        {{ pay_month('o.date') }} as month,
        coalesce(o.paid, o.amount) as paid,
        o.payment is null and o.paid <> 0 as is_paid_by_nothing,
        sum(coalesce(o.paid, o.amount)) filter (where o.date <= {{ period_end() }})
            over (partition by o.payment) as paid_for_due
    from {{ current_rows('obligations') }} as o
    left join payments on o.payment = payments.document
)

select * from obligations
-- A later month's obligation matters only as the purpose of an advance that is already paid.
where month <= {{ period_end() }} or coalesce(paid_for_due, 0) < payment_amount
