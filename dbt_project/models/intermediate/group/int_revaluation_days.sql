with policy as (
    select
        case (select s.value from {{ ref('stg_settings') }} as s where s.name = 'fx_revaluation')
            when 'monthly' then 1 when 'quarterly' then 3 else 12
        end as months
),

month_ends as (
    select generate_series(date_trunc('month', min(date)::timestamp), {{ period_end() }}, '1 month') as month
    from {{ ref('int_daily_postings') }}
    where not is_opening or is_listed
),

last_due as materialized (
    select max({{ last_day_of_month('month') }}) as day from month_ends
    where
        (extract(month from month)::integer + 13 - {{ first_fiscal_month() }})
        % (select policy.months from policy) = 0
),

balances as (
    select account, currency, min(date) as since from {{ ref('int_foreign_lines') }} group by account, currency
),

-- Any other month end on which the book did revalue must be right too.
days as (
    select account, currency, (select last_due.day from last_due) as day, true as is_due from balances
    where since <= (select last_due.day from last_due)
    union all
    select account, currency, date, false as is_due from {{ ref('int_foreign_lines') }}
    where is_revaluation and date = {{ last_day_of_month('date') }}
),

rates as materialized (
    select * from {{ ref('stg_exchange_rates') }} where is_closing
)

select
    d.account, d.currency, d.day,
    bool_or(d.is_due) as is_due,
    coalesce(own.rate, general.rate) as rate,
    coalesce(own.is_disputed, general.is_disputed) as is_disputed
from days as d
left join rates as own on d.currency = own.currency and d.day = own.month_end and d.account = own.account
left join rates as general on d.currency = general.currency and d.day = general.month_end and general.account is null
group by d.account, d.currency, d.day, own.rate, general.rate, own.is_disputed, general.is_disputed
