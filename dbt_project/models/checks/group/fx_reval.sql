with days as materialized (
    select * from {{ ref('int_revaluation_days') }}
    where is_due or rate is not null or day = {{ period_end() }}
),

months as (
    select
        account, role, currency, holder, party, lacks_foreign_amounts,
        {{ last_day_of_month('date') }} as month_end,
        sum(amount) as amount,
        sum(own_amount) as own_amount,
        sum(case when role in ('bank', 'cash') then 0 else items end) as items,
        max(entry) filter (where is_revaluation and date = {{ last_day_of_month('date') }}) as entry
    from {{ ref('int_foreign_lines') }}
    group by account, role, currency, holder, party, lacks_foreign_amounts, month_end
),

balances_so_far as (
    select
        account, role, currency, holder, party, lacks_foreign_amounts, month_end, entry,
        sum(amount) over so_far as carried, sum(own_amount) over so_far as own_amount, sum(items) over so_far as items,
        lead(month_end, 1, 'infinity') over so_far as next_moved
    from months
    window so_far as (partition by account, role, currency, holder, party, lacks_foreign_amounts order by month_end)
),

parties as (
    select
        d.account, d.currency, d.day, d.is_due, d.rate, d.is_disputed,
        m.role, m.holder, m.party, m.lacks_foreign_amounts, m.carried, m.own_amount, m.items,
        case when m.month_end = d.day then m.entry end as entry,
        coalesce(m.own_amount * case m.role when 'ar_control' then -1 when 'ap_control' then 1 end > 0, false)
            as is_in_advance
    from days as d
    inner join balances_so_far as m
        on d.account = m.account and d.currency = m.currency and d.day >= m.month_end and d.day < m.next_moved
),

advanced as (
    select
        role, party, currency, {{ last_day_of_month('date') }} as month_end,
        sum(own_amount) as own_amount, sum(own_amount * rate) as amount
    from {{ ref('int_foreign_advances') }}
    group by role, party, currency, month_end
),

advances as (
    select a.role, a.party, a.currency, d.day, sum(a.own_amount) as own_amount, sum(a.amount) as amount
    from advanced as a
    inner join (select distinct currency, day from days) as d on a.currency = d.currency and a.month_end <= d.day
    group by a.role, a.party, a.currency, d.day
    having sum(a.own_amount) <> 0
),

-- Unallocated money is an advance, kept at its own rate, or else a payment on account.
valued as (
    select
        p.*,
        case when p.is_in_advance then p.carried else coalesce(p.own_amount * p.rate, 0) end as netted,
        (p.own_amount - a.own_amount) * p.rate + a.amount as apart
    from parties as p
    left join advances as a on p.role = a.role and p.party = a.party and p.currency = a.currency and p.day = a.day
),

balances as (
    select
        account, currency, holder, day, rate,
        max(entry) as entry,
        sum(own_amount) as own_amount,
        sum(carried) as carried,
        {{ in_base('sum(case when is_in_advance then coalesce(apart, netted) else netted end)') }} as netted,
        {{ in_base('sum(coalesce(apart, netted))') }} as apart,
        -- Each item may have been rounded by itself.
        floor(sum(items) / 2) * 0.1 ^ {{ company('minor_units') }} as rounding,
        case
            when lacks_foreign_amounts then 'no_foreign_amounts'
            when is_disputed then 'two_rates'
            when rate is null and bool_or(own_amount <> 0 and not is_in_advance) then 'no_rate'
        end as doubt
    from valued
    group by account, currency, holder, day, rate, is_due, is_disputed, lacks_foreign_amounts
    having is_due or count(entry) > 0
),

judged as (
    select *, case when abs(carried - apart) < abs(carried - netted) then apart else netted end as expected
    from balances
)

select
    concat_ws(' ', account, nullif(holder, ''), currency) as ref,
    entry, day as date, currency as foreign_currency, own_amount, rate as closing_rate,
    carried as recorded,
    expected,
    case when doubt is not null or abs(carried - expected) <= rounding then 0 else carried - expected end as difference,
    case when entry is null then 'not_revalued' else 'revalued_wrongly' end as cause,
    doubt
from judged
union all
select
    currency as ref, null as entry, null as date, currency, null as own_amount, null as closing_rate,
    0 as recorded, 0 as expected, 0 as difference, null as cause, 'no_foreign_amounts' as doubt
from {{ ref('int_unstated_currencies') }}
