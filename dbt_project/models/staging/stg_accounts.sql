with own as materialized (
    select * from {{ current_rows('accounts') }} as accounts
),

-- A sub-account extends its parent's digits, so the longest prefix decides.
standard as (
    select distinct on (own.code)
        own.code, chart.name, chart.type, chart.role,
        coalesce(chart.statutory_code, own.code) as statutory_code
    from own
    inner join {{ ref('stg_chart') }} as chart
        on left(own.code, 3) = left(chart.code, 3) and starts_with(own.code, chart.code)
    order by own.code asc, length(chart.code) desc
)

select distinct on (own.code)
    own.code,
    coalesce(own.name, standard.name) as name,
    coalesce(own.type, standard.type) as type,
    nullif(coalesce(own.role, rails.kind, case
        -- A book that gives a role to any account has said where that role is.
        when standard.role <> all(array(select given.role from own as given where given.role is not null))
            and coalesce(own.type, standard.type) = standard.type
            then standard.role
    end), 'none') as role,
    standard.statutory_code
from own
left join standard on own.code = standard.code
left join {{ current_rows('rails') }} as rails on own.code = rails.account
order by own.code, rails.kind
