select
    'openings' as ref,
    sum(amount) as amount,
    ({{ in_base('sum(amount)') }} <> 0)::integer as difference,
    'unbalanced' as cause
from {{ ref('stg_openings') }}
having count(*) > 0
