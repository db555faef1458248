select distinct on (a.code)
    a.code, coalesce(a.name, a.code) as name, coalesce(a.type, '') as type, coalesce(a.role, '') as role,
    coalesce(known.class, a.role, '') as class,
    coalesce(left(a.statutory_code, 3), a.code) as heading
from {{ ref('stg_accounts') }} as a
left join {{ ref('journal_classes') }} as known
    on
        left(a.statutory_code, 3) = left(known.prefix, 3) and starts_with(a.statutory_code, known.prefix)
        and coalesce(a.role, '') = coalesce(known.role, '')
        and (known.regime is null or known.regime = lower({{ costing_policy('regime') }}))
order by a.code asc, length(known.prefix) desc
