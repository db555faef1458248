{% set advance = "'([ứu]ng|tr[ảa]|to[áa]n) tr[ưu][ớo]c|t[ạa]m [ứu]ng|c[ọo]c|advance|deposit|prepay'" %}

with {{ journal_norms() }},

classes as materialized (
    select class, class in ('ar_control', 'ap_control') as is_trade from {{ ref('int_account_balances') }}
    where case class
        when 'ar_control' then not {{ is_checked('settlement', 'invoices receipts') }}
        when 'ap_control' then not {{ is_checked('settlement', 'bills payments') }}
        when 'staff_advances' then not {{ is_checked('settlement', 'floats') }}
        else class in ('other_receivable', 'other_payable')
    end
    group by class
    having not bool_or(is_disputed)
),

months as (
    select
        m.*, classes.is_trade,
        not bool_or(m.party is null and m.has_moved) over (partition by m.class) as is_by_party
    from {{ ref('int_debt_months') }} as m
    inner join classes on m.class = classes.class
),

-- Where some lines name nobody, an account that is not a trade debt is judged as a whole.
balances as materialized (
    select
        class, is_trade, is_by_party, case when is_by_party or is_trade then party end as holder,
        min(account) as account, sum(amount) as balance,
        (array_agg(lowered_by order by lowered_on desc, amount asc) filter (where lowered_on is not null))[1] as entry
    from months
    group by class, is_trade, is_by_party, holder
),

overpayments as materialized (
    select v.*, b.holder, b.is_by_party, b.balance from {{ ref('int_debt_vouchers') }} as v
    inner join balances as b on v.class = b.class and v.party = b.holder
    where
        b.is_trade and b.balance < -{{ norm('rounding') }} and v.amount < 0 and not v.is_opening
        and {{ under_review('v.date') }} and coalesce(v.memo, '') !~* {{ advance }}
),

sums as materialized (
    select
        class, party as holder, abs(amount) as amount,
        count(*) filter (where amount > 0) - count(*) filter (where amount < 0) as unpaid,
        count(*) filter (where amount > 0) as billed,
        max(entry_no) filter (where amount < 0) as last_payment,
        min(date) filter (where amount > 0) as billed_on
    from {{ ref('int_debt_vouchers') }}
    where
        party is not null and exists (select 1 from overpayments)
        and abs(amount) in (select -o.amount as amount from overpayments as o)
    group by class, party, abs(amount)
),

-- What a party owes as a whole is a sum that it may pay at once, like any one of its invoices.
owing as (
    select class, amount, min(holder) as holder, min(billed_on) as billed_on
    from (
        select s.class, s.holder, s.amount, s.billed_on from sums as s
        inner join balances as b on s.class = b.class and s.holder = b.holder
        where s.unpaid > 0 and b.balance >= s.amount
        union all
        select class, holder, balance, null as billed_on from balances
        where is_trade and is_by_party and balance > 0
    ) as debts
    group by class, amount
    having min(holder) = max(holder)
),

-- An advance is ordinary, so a trade debt is listed only with a sign that the money was another's.
strays as (
    select
        h.entry, h.date, h.account, h.holder, -h.amount as amount, owing.holder as other_party,
        case when owing.holder is not null then 'paid_for_another' else 'paid_twice' end as cause
    from overpayments as h
    inner join sums as s on h.class = s.class and h.holder = s.holder and -h.amount = s.amount
    left join owing
        on
            h.class = owing.class and -h.amount = owing.amount and h.holder <> owing.holder and s.billed = 0
            and coalesce(owing.billed_on, h.date) <= h.date
            -- Round sums agree by chance.
            and (h.is_by_party or length(rtrim(trunc(owing.amount)::text, '0')) > 2)
    where
        owing.holder is not null or (
            -- risk_duplicate_payment has the suppliers, and a statement shows a receipt keyed twice.
            h.class = 'ar_control' and h.is_by_party and s.billed > 0 and s.unpaid < 0 and h.balance = h.amount
            and not {{ is_kept('bank_lines') }}
            and h.entry_no = s.last_payment
        )
)

select
    entry as ref, entry, date, account, holder as party, other_party, amount, cause, 1 as difference
from strays
union all
select
    concat_ws(' ', account, holder) as ref, entry, {{ period_end() }} as date, account, holder as party,
    null as other_party, -balance as amount,
    case when holder is null then 'account_overpaid' else 'party_overpaid' end as cause,
    (not is_trade and balance < -{{ norm('rounding') }} and {{ norm('knows_openings') }})::integer as difference
from balances
