with {{ journal_norms() }},

accounts as materialized (
    select
        b.code, b.name, b.role, b.closing, rails.currency,
        rails.currency is not null or (
            b.class = 'foreign_money'
            -- Circular 99 lets a book number these as it likes.
            and (lower({{ costing_policy('regime') }}) <> 'c99' or b.name ~* 'ngo[ạa]i t[ệe]|\m(usd|eur|jpy|cny|krw)\M')
        ) as is_all_foreign
    from {{ ref('int_account_balances') }} as b
    left join (
        select account, min(currency) as currency from {{ ref('stg_rails') }}
        where currency <> {{ company('base_currency') }}
        group by account
    ) as rails on b.code = rails.account
    where
        b.role in ('bank', 'cash', 'ar_control', 'ap_control', 'loans') and not b.is_disputed
        and b.code not in (select base.account from {{ ref('int_base_money_accounts') }} as base)
        and {{ norm('ends_year') }}
),

lines as materialized (
    select p.*, a.role, a.is_all_foreign from {{ ref('int_occasional_postings') }} as p
    inner join accounts as a on p.account = a.code
),

-- An advance stays at its own rate.
debts as (
    select account, currency, sum(amount) as amount from lines
    where not is_all_foreign and currency <> {{ company('base_currency') }}
    group by account, role, currency, case when role in ('ar_control', 'ap_control') then party end
    having sum(own_amount) * case when role in ('ap_control', 'loans') then -1 else 1 end > 0
),

held as (
    select account, min(currency) as currency, sum(amount) as amount from debts group by account
    union all
    select code, currency, closing from accounts where is_all_foreign and closing <> 0
),

-- A revaluation sets exchange differences against the balances, and against nothing else.
revaluations as (
    select p.entry_no
    from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
    where p.date = {{ period_end() }} and {{ norm('ends_year') }}
    group by p.entry_no
    having
        bool_and(p.own_amount = 0 or p.currency = {{ company('base_currency') }})
        and 2 * sum(abs(p.amount)) filter (
            where a.class in ('fx_unrealised', 'fx_difference', 'finance_income', 'finance_cost')
        ) >= abs(sum(p.amount) filter (where a.type in ('asset', 'liability'))) + max(abs(p.amount))
        and bool_or({{ speaks_of_interest('p.memo') }}) is not true
),

judged as materialized (
    select
        held.*,
        held.account not in (
            select lines.account from lines where lines.entry_no in (select r.entry_no from revaluations as r)
        ) as is_missed
    from held
    -- With a closing rate, FX-REVAL works the figure out.
    where not (
        {{ is_checked('group', 'exchange_rates') }}
        and held.account in (select lines.account from lines where lines.currency <> {{ company('base_currency') }})
        and exists (
            select 1 from {{ ref('stg_exchange_rates') }} as rates
            where rates.currency = held.currency and rates.month_end = {{ period_end() }} and rates.is_closing
        )
    )
)

select
    (array_agg(account order by abs(amount) desc))[1] as ref,
    {{ some_of('account', 'account') }} as accounts, sum(abs(amount)) as amount, {{ period_end() }} as date,
    'not_revalued' as cause, is_missed::integer as difference
from judged
group by is_missed
