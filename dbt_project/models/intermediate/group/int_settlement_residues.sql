with cited as materialized (select * from {{ ref('int_foreign_citations') }}),

-- A document is carried at its own rate, until a revaluation that is left standing.
allocations as (
    select
        a.side, a.party, a.document, a.settlement, a.currency, a.amount as own_amount,
        s.entry, s.amount as relieved, s.own_amount as own_relieved, s.at_average, s.date > s.adjusted_on as is_recent,
        case
            when d.date <= s.adjusted_on and days.day is not null then days.rate
            when d.date <= s.adjusted_on and extract(day from s.adjusted_on) <> 1 then null
            else coalesce(booked.amount / nullif(booked.own_amount, 0), a.rate)
        end as rate,
        case when d.date < {{ first_day_of_book() }} and days.day is null then s.opening_rate end as opening_rate,
        -- An invoice that follows an advance may be booked at a blend of two rates.
        bool_or(coalesce(s.date < d.date, true)) over (partition by a.side, a.party, a.document) as has_advance
    from {{ ref('int_allocations') }} as a
    inner join {{ ref('int_documents') }} as d
        on a.side = d.side and a.document = d.document and a.party = d.party and d.is_live
    left join cited as s on a.side = s.side and a.settlement = s.document and a.currency = s.currency
    left join cited as booked on a.side = booked.side and a.document = booked.document and a.currency = booked.currency
    left join {{ ref('int_revaluation_days') }} as days
        on s.account = days.account and s.currency = days.currency and s.adjusted_on = days.day
    where a.currency <> {{ company('base_currency') }}
),

settlements as (
    select
        *,
        sum(own_amount * rate) over settlement - relieved as gap,
        least(
            abs(sum(own_amount * rate) over settlement - relieved),
            abs(sum(own_amount * coalesce(opening_rate, rate)) over settlement - relieved),
            abs(at_average - relieved)
        ) > count(*) over settlement * 0.1 ^ {{ company('minor_units') }}
        and sum(own_amount) over settlement = own_relieved
        and bool_and(rate is not null and not has_advance) over settlement as leaves_residue
    from allocations
    where is_recent
    window settlement as (partition by side, settlement, currency)
)

select
    side, party, document, currency,
    max(entry) as entry,
    sum(gap * own_amount / nullif(own_relieved, 0)) * case side when 'payable' then -1 else 1 end as residue
from settlements
where leaves_residue
group by side, party, document, currency
