{#- With no diacritics, "tra lai" is also "give back". -#}
{% set interest = "'\\mlãi\\M(?! su[ấa]t)|lai vay|thu (no )?lai|tien lai|goc\\W+(va )?lai|interest(?!.free)'" %}
{% set principal = "'(tr[ảa]|thu|to[áa]n|tt|n[ợo]|ti[ềe]n) g[ốo]c\\M|\\mg[ốo]c (vay|v[àa])|principal'" %}
{% set any_interest = "'\\ml[ãa]i\\M|interest'" %}
{% set any_principal = "'\\mg[ốo]c\\M|principal'" %}
{% set neither = "'t[ỷỉyi] gi[áa]|cltg|exchange|(?<!chi )\\mph[íi]\\M|\\mph[ạa]t\\M|\\mfee|kh[ôo]ng l[ãa]i'" %}

with {{ journal_norms() }},

lines as materialized (
    select p.*, a.role = 'loans' as is_loan
    from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
    where
        (a.role = 'loans' or a.class in ('finance_cost', 'interest_expense'))
        and not {{ is_checked('loans', 'facilities loan_movements') }}
),

vouchers as materialized (
    select entry_no, money, is_closing from {{ ref('int_recent_vouchers') }}
    where entry_no in (select lines.entry_no from lines)
),

-- A credit of the same sum has put the payment right, or is what it pays off.
credits as materialized (
    select lines.is_loan, -lines.amount as amount from lines
    inner join vouchers on lines.entry_no = vouchers.entry_no
    where lines.amount < 0 and not vouchers.is_closing
),

texts as (
    select entry_no, amount, min(description) as description from {{ ref('int_bank_texts') }}
    where entry_no in (select lines.entry_no from lines)
    group by entry_no, amount
),

debits as (
    select
        l.entry, l.date, l.account, l.amount, l.is_loan, vouchers.money,
        -- The bank knows what it took.
        case when texts.description ~* {{ interest }} or texts.description ~* {{ principal }}
            then texts.description else coalesce(l.memo, '') end as text,
        coalesce(l.memo, '') ~* {{ neither }} as is_neither,
        -- A voucher that splits a payment often has one text for both parts.
        bool_or(l.is_loan) over alike and not bool_and(l.is_loan) over alike as is_split,
        count(*) over (partition by l.is_loan, l.amount) as times
    from lines as l
    inner join vouchers on l.entry_no = vouchers.entry_no
    left join texts on l.entry_no = texts.entry_no and l.amount = -texts.amount
    where l.amount > 0 and not vouchers.is_closing
    window alike as (partition by l.entry_no, l.memo)
),

owed as materialized (
    select
        -sum(amount) filter (where is_loan and (is_opening or date < {{ norm('month') }})) as balance,
        {{ norm('has_ended') }} and count(*) filter (
            where
            not is_loan and not is_opening and amount > 0 and date >= {{ norm('month') }}
            and coalesce(memo, '') !~* {{ neither }}
        ) = 0 as has_no_interest
    from lines
),

judged as (
    select
        d.*,
        case
            when d.money >= 0 or d.is_split or d.is_neither then null
            when (d.is_loan, d.amount) in (select credits.is_loan, credits.amount from credits) then null
            when not d.is_loan
                then case when d.text ~* {{ principal }} and d.text !~* {{ any_interest }} then 'principal' end
            when d.text ~* {{ interest }} and d.text !~* {{ any_principal }} then 'interest'
            when not owed.has_no_interest or d.date < {{ norm('month') }} then null
            when d.text ~* {{ interest }} then 'no_interest'
            -- An odd sum that does not recur, at 3 to 18 per cent a year.
            when d.text !~* {{ any_principal }} and d.times = 1 and d.amount % nullif({{ norm('rounding') }}, 0) <> 0
                and 1200 * d.amount between 3 * owed.balance and 18 * owed.balance then 'no_interest'
        end as cause
    from debits as d
    cross join owed
    where {{ under_review('d.date') }}
)

select
    entry as ref, entry, date, account, amount, text, cause,
    case when cause = 'no_interest' then 'warning' else 'error' end as severity,
    (cause is not null)::integer as difference
from judged
