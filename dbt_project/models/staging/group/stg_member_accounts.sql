{% set books = 'select book from ' ~ ref('stg_member_books') %}

with own as materialized (
    select * from {{ rows_of_books('accounts', books) }} as accounts
),

charts as (
    select settings.org, chart.code, chart.type, chart.role, chart.statutory_code
    from {{ rows_of_books('settings', books) }} as settings
    inner join {{ ref('charts') }} as chart on lower(settings.value) = any(string_to_array(chart.regimes, ' '))
    where settings.name = 'regime'
),

-- Roles follow the rules of stg_accounts, under each book's own regime.
accounts as (
    select distinct on (own.org, own.code)
        own.org as book, own.code,
        nullif(coalesce(own.role, case
            when given.role is null and coalesce(own.type, charts.type) = charts.type then charts.role
        end), 'none') as role,
        coalesce(charts.statutory_code, case when charts.code is not null then own.code end) as statutory_code
    from own
    left join charts
        on own.org = charts.org and left(own.code, 3) = left(charts.code, 3) and starts_with(own.code, charts.code)
    left join own as given on charts.org = given.org and charts.role = given.role
    order by own.org asc, own.code asc, length(charts.code) desc
)

select book, code, role from accounts where {{ can_hold_group_balance('accounts') }}
