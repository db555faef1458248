with rates as (
    select currency, rate, date, 1 as precedence from {{ ref('stg_exchange_rates') }}
    union all
    select currency, amount / nullif(own_amount, 0) as rate, date, 2 as precedence
    from {{ ref('int_occasional_postings') }}
    where
        currency <> {{ company('base_currency') }} and own_amount <> 0
        and currency not in (select quoted.currency from {{ ref('stg_exchange_rates') }} as quoted)
)

select distinct on (currency) currency, rate
from rates
where currency <> {{ company('base_currency') }}
order by currency asc, precedence asc, date desc, rate asc
