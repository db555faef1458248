with balances as (
    select account, sum(amount) as balance from {{ ref('int_daily_postings') }} group by account
),

debits as (
    select account, sum(amount) as amount from {{ ref('int_postings') }}
    where amount > 0 and {{ in_period('date') }}
    group by account
)

select uses.use, uses.account, coalesce(nullif(abs(balances.balance), 0), debits.amount, 0) as amount
from {{ ref('int_uses') }} as uses
inner join balances on uses.account = balances.account
left join debits on uses.account = debits.account
