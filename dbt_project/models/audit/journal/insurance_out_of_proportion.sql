{% set funds = ['social', 'health', 'unemployment'] %}

with {{ journal_norms() }},

rules as materialized (
    select distinct on (rule) rule, value from {{ ref('stg_rules') }}
    where in_force @> {{ period_end() }}
    order by rule, precedence
),

rates as materialized (
    select
        {% for fund in funds %}
            sum(value) filter (where rule = 'employer_{{ fund }}_rate') as employer_{{ fund }},
            sum(value) filter (where rule in ('employer_{{ fund }}_rate', 'employee_{{ fund }}_rate'))
                as {{ fund }}_rate,
        {% endfor %}
        sum(value) filter (where rule = 'journal_insurance_tolerance_percent') / 100 as tolerance
    from rules
),

accounts as materialized (
    select code, class, is_disputed from {{ ref('int_account_balances') }}
    where class in ('social', 'health', 'unemployment')
),

-- Payments and sick pay move the same accounts, and are no contribution.
vouchers as materialized (
    select
        v.entry, min(p.account) as account, v.wages <> 0 as withholds, v.expense + v.wip <> 0 as charges,
        {% for fund in funds %}
            coalesce(-sum(p.amount) filter (where a.class = '{{ fund }}'), 0) as {{ fund }}{{ ',' if not loop.last }}
        {% endfor %}
    from {{ ref('int_recent_vouchers') }} as v
    inner join {{ ref('int_postings') }} as p on v.entry_no = p.entry_no
    inner join accounts as a on p.account = a.code
    where
        {{ in_period('p.date') }} and v.month = {{ norm('month') }}
        and v.insurance <> 0 and (v.money = 0 or (v.money < 0 and p.amount < 0))
    group by v.entry_no, v.entry, v.expense, v.wip, v.wages
    having
        v.expense + v.wip <> 0
        or (v.wages <> 0 and (sum(p.amount) < 0 or bool_or(a.class <> 'social')))
),

totals as (
    select
        min(account) as account, {{ some_of('entry', 'social desc, entry asc') }} as suspects,
        sum(social) as social, sum(health) as health, sum(unemployment) as unemployment
    from vouchers
    having sum(social) + sum(health) > 0
),

-- Social and health insurance share one base, so health insurance tells what the other rates were.
implied as (
    select
        totals.*, rates.*,
        totals.social * rates.health_rate / nullif(totals.health, 0) as social_implied,
        totals.unemployment * rates.health_rate / nullif(totals.health, 0) as unemployment_implied,
        (
            select v.entry from vouchers as v
            where abs(v.social - v.health * case
                when not v.withholds then rates.employer_social / rates.employer_health
                when v.charges then rates.social_rate / rates.health_rate
                else (rates.social_rate - rates.employer_social) / (rates.health_rate - rates.employer_health)
            end) > v.social / 1000
            order by v.social desc limit 1
        ) as entry
    from totals
    cross join rates
    where
        {{ norm('has_ended') }} and not ({{ has_schedule("'insurance'") }})
        and (select bool_or(a.class = 'health') and not bool_or(a.is_disputed) from accounts as a)
),

judged as (
    select
        *,
        case
            when abs(social * employer_health / employer_social - health) <= health / 1000 then 'nothing_withheld'
            -- Arrears move the ratio a little. A wrong rate moves it to another half per cent.
            when coalesce(abs(social_implied / social_rate - 1) > tolerance, social_rate is not null)
                or (abs(social_implied - social_rate) > 0.4
                    and abs(social_implied - round(social_implied * 2) / 2) < 0.001)
                then 'social_to_health'
            -- Some staff pay no unemployment insurance, and its cap is about twice as high.
            when unemployment_implied > 2.5 * unemployment_rate or (
                unemployment_implied > unemployment_rate + 0.4
                and abs(unemployment_implied - round(unemployment_implied)) < 0.001
            ) then 'unemployment_to_health'
        end as cause
    from implied
)

select
    coalesce(entry, account) as ref, entry, suspects, to_char({{ norm('month') }}, 'YYYY-MM') as month,
    social, health, unemployment, social_rate, health_rate, unemployment_rate, cause,
    {{ in_base("case cause
        when 'nothing_withheld' then social * (social_rate / employer_social - 1)
        when 'social_to_health' then health - social * health_rate / social_rate
        else unemployment - health * unemployment_rate / health_rate
    end") }} as amount,
    (cause is not null)::integer as difference
from judged
