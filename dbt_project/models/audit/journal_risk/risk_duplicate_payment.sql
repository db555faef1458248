with {{ risk_inputs() }},

payments as materialized (
    select
        *,
        count(*) over alike as times_paid,
        row_number() over in_turn as nth,
        lag(entry) over in_turn as earlier_entry,
        lag(date) over in_turn as earlier_date,
        lag(document) over in_turn as earlier_document
    from (
        select
            entry_no, entry, date, party, document, is_under_review, payable < 0 as pays_a_debt,
            coalesce(party, memo) as payee,
            case when payable < 0 then -payable else money_out end as paid
        from entries
        where money_out > 0 and (payable < 0 or debit_type = 'expense') and date <= {{ period_end() }}
    ) as paying
    where payee is not null
    window alike as (partition by payee, paid, pays_a_debt), in_turn as (alike order by date, entry_no)
),

-- A refund or a reversal counts as a bill, so a repeat that was put right is not listed.
bills as materialized (
    select payee, billed, count(*) as times_billed
    from (
        select coalesce(party, memo) as payee, case when payable > 0 then payable else -money_out end as billed
        from entries
        where payable > 0 or (money_out < 0 and credit_type = 'expense')
    ) as owing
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
    where p.is_under_review
)

select *, (cause is not null)::integer as difference from judged
