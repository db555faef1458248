with money as (
    select
        account,
        coalesce(nullif(abs(sum(amount)), 0), sum(amount) filter (where amount > 0 and {{ in_period('date') }}), 0)
            as amount
    from {{ ref('int_postings') }}
    group by account
)

select uses.use, uses.account, money.amount
from {{ ref('int_uses') }} as uses
inner join money on uses.account = money.account
