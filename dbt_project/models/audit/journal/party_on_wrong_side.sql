{% set advance = "'([ứu]ng|tr[ảa]|to[áa]n) tr[ưu][ớo]c|t[ạa]m [ứu]ng|c[ọo]c|advance|deposit|prepay'" %}

with {{ journal_norms() }},

accounts as materialized (
    select
        code, class, is_disputed,
        min(code) over (partition by class) as account,
        case when type = 'asset' then 1 else -1 end as side
    from {{ ref('int_account_balances') }}
    where case class
        when 'ar_control' then not {{ is_checked('settlement', 'invoices receipts') }}
        when 'ap_control' then not {{ is_checked('settlement', 'bills payments') }}
        when 'staff_advances' then not {{ is_checked('settlement', 'floats') }}
        else class in ('other_receivable', 'other_payable')
    end
),

moves as materialized (
    select
        a.class, a.class in ('ar_control', 'ap_control') as is_trade, p.party, p.entry_no, p.is_opening,
        min(p.account) as account, min(p.entry) as entry, min(p.date) as date, min(p.memo) as memo,
        sum(a.side * p.amount) as amount,
        bool_or(a.is_disputed) as is_disputed
    from {{ ref('int_postings') }} as p
    inner join accounts as a on p.account = a.code
    where p.account = any(array(select accounts.code from accounts))
    group by a.class, p.party, p.entry_no, p.is_opening
),

classes as (
    select
        class,
        count(*) filter (where party is null and amount <> 0) = 0 as is_by_party,
        bool_or(is_disputed) as is_disputed
    from moves
    group by class
),

-- Where some lines name nobody, an account that is not a trade debt is judged as a whole.
held as materialized (
    select
        moves.*, classes.is_by_party,
        case when classes.is_by_party or moves.is_trade then moves.party end as holder
    from moves
    inner join classes on moves.class = classes.class and not classes.is_disputed
),

balances as materialized (
    select
        class, is_trade, is_by_party, holder, min(account) as account, sum(amount) as balance,
        (array_agg(entry order by date desc, amount asc) filter (where amount < 0))[1] as entry
    from held
    group by class, is_trade, is_by_party, holder
),

sums as materialized (
    select
        class, holder, abs(amount) as amount,
        count(*) filter (where amount > 0) - count(*) filter (where amount < 0) as unpaid,
        count(*) filter (where amount > 0) as billed,
        max(entry_no) filter (where amount < 0) as last_payment,
        min(date) filter (where amount > 0) as billed_on
    from held
    where is_trade and holder is not null
    group by class, holder, abs(amount)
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
    from held as h
    inner join balances as b on h.class = b.class and h.holder = b.holder
    inner join sums as s on h.class = s.class and h.holder = s.holder and -h.amount = s.amount
    left join owing
        on
            h.class = owing.class and -h.amount = owing.amount and h.holder <> owing.holder and s.billed = 0
            and coalesce(owing.billed_on, h.date) <= h.date
            -- Round sums agree by chance.
            and (h.is_by_party or length(rtrim(trunc(owing.amount)::text, '0')) > 2)
    where
        h.is_trade and not h.is_opening and {{ under_review('h.date') }} and b.balance < -{{ norm('rounding') }}
        and coalesce(h.memo, '') !~* {{ advance }}
        and (owing.holder is not null or (
            -- risk_duplicate_payment has the suppliers, and a statement shows a receipt keyed twice.
            h.class = 'ar_control' and h.is_by_party and s.billed > 0 and s.unpaid < 0 and b.balance = h.amount
            and not {{ is_kept('bank_lines') }}
            and h.entry_no = s.last_payment
        ))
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
