with records as materialized (
    select * from {{ ref('int_pay_payable_records') }}
),

payments as materialized (
    select kind, payment, min(date) as date from records
    where payment is not null
    group by kind, payment
),

cited as (
    select
        l.kind, l.entry, l.date, l.party, l.is_opening,
        -l.amount as amount,
        coalesce(named.payment, numbered.payment) as payment,
        -- A voucher that accrues and pays at once cites the payment on both lines.
        l.amount < 0 and l.date = coalesce(named.date, numbered.date)
        and max(l.amount) over (partition by l.entry_no, l.kind) > 0 as is_accrual
    from {{ ref('int_pay_lines') }} as l
    left join payments as named on l.kind = named.kind and l.document = named.payment
    left join payments as numbered on l.kind = numbered.kind and l.entry = numbered.payment and l.date = numbered.date
    where l.kind is not null
),

sides as (
    select
        kind, party, date, entry, is_opening,
        case when not is_accrual then payment end as payment,
        amount as recorded, 0 as expected, 0 as lowest, 0 as highest, true as in_ledger
    from cited
    union all
    select
        kind, employee as party, date, null as entry, date < {{ pay_start() }} as is_opening, payment,
        0 as recorded, amount as expected, lowest, highest, false as in_ledger
    from records
),

parted as (
    select
        *,
        case
            when is_opening then 'opening'
            when payment is not null and bool_or(in_ledger) over (partition by kind, payment) then 'payment'
            else 'month'
        end as part,
        coalesce(party in (select records.employee from records where records.amount <> 0), false) as is_staff
    from sides
),

bucketed as (
    select
        *,
        case part when 'opening' then part when 'payment' then payment else to_char(date, 'YYYY-MM') end as bucket
    from parted
)

select
    kind, part, bucket, entry, payment, recorded, expected, lowest, highest, in_ledger,
    case part when 'opening' then {{ pay_start() }} - 1 when 'month' then {{ pay_month('date') }} else date end as date,
    -- One name alone proves nothing: a voucher lends its only party to all of its lines.
    case
        when
            kind = 'wages' and bool_and(is_staff) over whole
            and min(party) filter (where in_ledger) over whole < max(party) filter (where in_ledger) over whole
            then party
    end as employee
from bucketed
window whole as (partition by kind, bucket)
