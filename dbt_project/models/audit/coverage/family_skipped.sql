with skipped as materialized (
    select family, unnest(string_to_array(roles, ' ')) as role from {{ ref('family_roles') }}
    inner join {{ ref('int_inputs') }} on 'skip:' || family = any(inputs)
),

-- An account with no role still counts where the country's chart says what its number is for.
usual as (
    select distinct on (accounts.code) accounts.code, coalesce(accounts.role, chart.role) as role
    from {{ ref('stg_accounts') }} as accounts
    left join {{ ref('charts') }} as chart
        on
            left(accounts.code, 3) = left(chart.code, 3) and starts_with(accounts.code, chart.code)
            and chart.regimes like '%c99%' and {{ is_kept('jurisdiction:VN') }}
    order by accounts.code asc, length(chart.code) desc
),

-- Wages that were accrued and paid within the month leave no balance, and are unverified all the same.
held as (
    select
        account,
        greatest(abs(sum(amount)), sum(amount) filter (where amount > 0 and {{ in_period('date') }})) as amount
    from {{ ref('int_postings') }}
    where exists (select 1 from skipped)
    group by account
)

select
    skipped.family as ref,
    {{ some_of('held.account', 'held.amount desc, held.account asc') }} as accounts,
    sum(held.amount) as amount,
    0 as difference,
    null as cause,
    'holds_money' as doubt
from skipped
inner join usual on skipped.role = usual.role
inner join held on usual.code = held.account and held.amount <> 0
group by skipped.family
