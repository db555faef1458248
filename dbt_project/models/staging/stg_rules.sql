select rule, value, daterange(valid_from, valid_to, '[]') as in_force, 1 as precedence
from {{ current_rows('rules') }} as own
where valid_from is null or valid_to is null or valid_from <= valid_to
union all
select
    rule,
    value,
    daterange(valid_from, valid_to, '[]') as in_force,
    case when jurisdiction = 'any' then 3 else 2 end as precedence
from {{ ref('rules') }}
where jurisdiction in ('any', (select book.jurisdiction from {{ ref('stg_jurisdiction') }} as book))
