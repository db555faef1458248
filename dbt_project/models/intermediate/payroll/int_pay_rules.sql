with months as (
    select month from {{ ref('stg_payslips') }}
    union
    select {{ pay_month('month', 1) }} from {{ ref('stg_payslips') }}
),

in_force as (
    select
        months.month, rules.rule, rules.value, rules.precedence,
        coalesce(lower(rules.in_force), '-infinity') as since,
        -- A book's own tax bands replace the whole scale, and its own meal cap ends the doubt.
        min(rules.precedence) over (
            partition by months.month, coalesce(substring(rules.rule from '^(pit_rate_above|meal_cap)'), rules.rule)
        ) as ruling
    from months
    inner join {{ ref('stg_rules') }} as rules on months.month <@ rules.in_force
    -- The shipped amounts are in dong.
    where rules.precedence <> 2 or {{ company('base_currency') }} = 'VND'
)

select month, rule, value, since, precedence = 1 as is_own from in_force
where precedence = ruling
