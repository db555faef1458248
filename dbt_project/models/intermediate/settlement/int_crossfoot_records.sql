with settlements as materialized (
    select s.*, rails.account, s.direction * s.amount * s.rate as base_amount
    from {{ moves(ref('int_unsettled_money')) }} as s
    left join {{ ref('stg_rails') }} as rails on s.rail = rails.rail
),

lines as (
    select entry_no, account, document, amount from {{ ref('int_unsettled_postings') }} where entry_no is not null
    union all
    select entry_no, account, document, amount from {{ ref('stg_lines') }} where date > {{ period_end() }}
),

-- The bank's fee, with its VAT, may be booked in the voucher that settles the debt.
vouchers as (
    select
        min(l.document) as document,
        sum(l.amount) filter (where a.type = 'expense')
        + coalesce(sum(l.amount) filter (where a.role = 'vat_input'), 0) as fee
    from lines as l
    inner join {{ ref('stg_accounts') }} as a on l.account = a.code
    where
        exists (select 1 from settlements)
        and (
            (a.type = 'expense' and a.role is distinct from 'fx_difference')
            or a.role in ('ap_control', 'ar_control', 'vat_input')
        )
    group by l.entry_no
    having bool_or(a.role in ('ap_control', 'ar_control'))
),

fees as (
    select document, sum(fee) as fee from vouchers
    where fee > 0
    group by document
)

select
    s.source, s.record_no, s.direction, s.document, s.rail, s.account, s.date, s.moved_on, s.is_live,
    s.base_amount as amount,
    s.base_amount - case s.source when 'receipts' then coalesce(fees.fee, 0) else 0 end as lowest,
    s.base_amount + case s.source when 'payments' then coalesce(fees.fee, 0) else 0 end as highest
from settlements as s
left join fees on s.document = fees.document
