with listed as materialized (
    select
        account,
        party,
        currency,
        -- A balance at a month end opens the next day.
        case when extract(day from date + 1) = 1 then date + 1 else date end as date,
        coalesce(debit, 0) - coalesce(credit, 0) as amount,
        foreign_amount
    from {{ current_rows('openings') }} as openings
),

stated as materialized (
    select * from {{ ref('stg_stated_balances') }}
)

select
    account,
    party,
    date,
    amount,
    coalesce(currency, {{ company('base_currency') }}) as currency,
    case
        when currency <> {{ company('base_currency') }}
            then sign(amount) * abs(coalesce(foreign_amount, 0))
        else amount
    end as own_amount
from listed
where amount <> 0
union all
select distinct
    account,
    null as party,
    from_date,
    opening,
    {{ company('base_currency') }} as currency,
    opening as own_amount
from stated
where
    opening <> 0
    and not exists (select 1 from listed)
    and from_date = (select min(earliest.from_date) from stated as earliest)
    and (select not exists (
        select 1 from {{ ref('stg_entries') }} as entries
        where entries.date < (select min(earliest.from_date) from stated as earliest)
    ))
