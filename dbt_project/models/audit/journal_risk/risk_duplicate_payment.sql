with norms as materialized (select * from {{ ref('int_risk_norms') }}),

entries as not materialized (select * from {{ ref('int_risk_payables') }}),

payments as materialized (
    select
        *,
        count(*) over alike as times_paid,
        row_number() over in_turn as nth,
        lag(entry) over in_turn as earlier_entry,
        lag(date) over in_turn as earlier_date,
        lag(document) over in_turn as earlier_document
    from (select *, payable < 0 as pays_a_debt from entries) as paying
    where
        date <= {{ period_end() }}
        and (payee, paid) in (select e.payee, e.paid from entries as e where {{ under_review('e.date') }})
    window alike as (partition by payee, paid, pays_a_debt), in_turn as (alike order by date, entry_no)
),

bills as materialized (
    select payee, billed, count(*) as times_billed from entries
    where billed is not null
    group by payee, billed
),

overpaid as (
    select party, -sum(payable) as amount
    from (
        select party, payable from entries where payable <> 0
        union all
        select party, -amount as payable from {{ ref('stg_openings') }} where {{ has_role('ap_control') }}
    ) as debts
    group by party
),

judged as (
    select
        p.entry as ref, p.entry, p.date, p.paid as amount, p.payee, p.earlier_entry, p.earlier_date,
        p.times_paid, bills.times_billed,
        case
            when p.nth <= coalesce(bills.times_billed, 1) then null
            when p.pays_a_debt and bills.times_billed > 0 and overpaid.amount >= p.paid then 'more_than_billed'
            when not {{ norm('has_habits') }} or instalments.payee is not null then null
            when p.pays_a_debt and bills.times_billed > 0 and p.document = p.earlier_document then 'more_than_billed'
            when p.date - p.earlier_date > {{ norm('duplicate_days') }} then null
            when p.pays_a_debt and bills.times_billed > 0 then 'more_than_billed'
            -- A third time makes it a routine, and two invoices make it two costs.
            when p.times_paid > 2 or bills.times_billed > 0 or (not p.pays_a_debt and p.document <> p.earlier_document)
                then null
            when p.party is not null or p.paid >= {{ norm('small_amount') }} then 'repeated'
        end as cause
    from payments as p
    left join bills on p.payee = bills.payee and p.paid = bills.billed
    left join bills as instalments
        on p.payee = instalments.payee and p.paid * p.times_paid = instalments.billed and p.times_paid > 1
    left join overpaid on p.party = overpaid.party
    where {{ under_review('p.date') }}
)

select *, (cause is not null)::integer as difference from judged
