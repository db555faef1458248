with stated as materialized (
    select distinct * from {{ ref('stg_stated_balances') }} where to_date <= {{ period_end() }}
),

spans as (
    select distinct
        from_date,
        to_date,
        (date_trunc('year', from_date - shift.months) + shift.months)::date as year_start
    from stated
    cross join (
        select make_interval(months => coalesce(min(value)::integer, 1) - 1) as months
        from {{ ref('stg_settings') }}
        where name = 'fiscal_year_start'
    ) as shift
),

days as (
    select account, date, sum(amount) as amount, sum(debit) as debit, sum(credit) as credit
    from {{ ref('stg_lines') }}
    group by account, date
    union all
    select account, date - 1 as date, amount, 0 as debit, 0 as credit from {{ ref('stg_openings') }}
),

ours as (
    select
        days.account, spans.from_date, spans.to_date,
        coalesce(sum(days.amount) filter (where days.date < spans.year_start), 0) as earlier_years,
        coalesce(sum(days.amount) filter (where days.date < spans.from_date), 0) as opening,
        coalesce(sum(days.debit) filter (where days.date >= spans.from_date), 0) as debit,
        coalesce(sum(days.credit) filter (where days.date >= spans.from_date), 0) as credit,
        sum(days.amount) as closing
    from days
    inner join spans on days.date <= spans.to_date
    group by days.account, spans.from_date, spans.to_date
),

gaps as (
    select
        account, from_date, to_date, accounts.type,
        stated.account is not null as is_stated,
        coalesce(ours.earlier_years, 0) as earlier_years,
        coalesce(stated.closing, 0) as expected,
        coalesce(ours.closing, 0) as recorded,
        {% for figure in ['opening', 'debit', 'credit'] %}
            {{ in_base('stated.' ~ figure ~ ' - coalesce(ours.' ~ figure ~ ', 0)') }} as {{ figure }}_gap,
        {% endfor %}
        {{ in_base('coalesce(stated.closing, 0) - coalesce(ours.closing, 0)') }} as closing_gap
    from ours
    full join stated using (account, from_date, to_date)
    left join {{ ref('stg_accounts') }} as accounts on account = accounts.code
),

{{ year_end_resets('gaps') }},

judged as (
    select
        *,
        case
            when not is_stated and closing_gap <> reset then 'not_stated'
            when opening_gap <> reset then 'opening_differs'
            when closing_gap <> reset then 'closing_differs'
            when debit_gap <> 0 or credit_gap <> 0 then 'turnover_differs'
        end as cause
    from with_resets
)

-- A gap carries into every later span, so each account is reported once, where it first appears.
select distinct on (account)
    account as ref, from_date, to_date, recorded, expected, opening_gap, debit_gap, credit_gap, cause,
    coalesce(
        nullif(closing_gap - reset, 0), nullif(opening_gap - reset, 0), nullif(debit_gap, 0), credit_gap
    ) as amount,
    (cause is not null)::integer as difference
from judged
order by account, cause is null, to_date, from_date
