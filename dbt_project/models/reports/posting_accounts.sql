with accounts as materialized (
    select * from {{ ref('stg_accounts') }}
)

select
    a.code, a.name, a.type, a.role,
    {{ company('base_currency') }} as base_currency,
    {{ company('minor_units') }} as minor_units,
    a.code in (select p.account from {{ ref('int_postings') }} as p) as is_used,
    exists(select 1 from accounts as c where c.code <> a.code and starts_with(c.code, a.code)) as is_parent
from accounts as a
order by a.code
