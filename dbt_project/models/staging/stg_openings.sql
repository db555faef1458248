with listed as materialized (
    select
        account,
        party,
        -- A balance at a month end opens the next day.
        case when extract(day from date + 1) = 1 then date + 1 else date end as date,
        coalesce(debit, 0) - coalesce(credit, 0) as amount,
        coalesce(currency, {{ company('base_currency') }}) as currency,
        currency <> {{ company('base_currency') }} as is_foreign,
        foreign_amount
    from {{ opening_rows('openings') }} as openings
),

-- Outside a sweep, a check reaches this model many times over.
stated as materialized (
    select account, date, amount from {{ planned_late(ref('stg_stated_openings')) }}
    where exists (select 1 from {{ ref('stg_opening_reports') }})
),

-- A table in which every row has a party or a currency only divides up the trial balance.
kept as materialized (
    select coalesce(
        bool_or(party is null and is_foreign is not true)
        or (sum(amount) = 0 and not exists (select 1 from stated))
        or (count(*) > 0 and not exists (select 1 from {{ ref('stg_opening_reports') }})),
        false
    ) as is_whole
    from listed
),

used as materialized (
    select * from listed
    where (select kept.is_whole from kept) or date = (select min(stated.date) from stated)
),

undivided as (
    select account, date, amount from stated
    union all
    select account, date, -amount as amount from used
)

select
    account, party, date, amount, currency,
    case when is_foreign then sign(amount) * abs(coalesce(foreign_amount, 0)) else amount end as own_amount,
    false as is_stated
from used
where amount <> 0
union all
select
    account, null as party, date, sum(amount) as amount, {{ company('base_currency') }} as currency,
    sum(amount) as own_amount, true as is_stated
from undivided
where not (select kept.is_whole from kept)
group by account, date
having sum(amount) <> 0
