with gaps as (
    select ref, cause, difference as due from {{ ref('prepaid_tie') }}
),

{{ charges_due('gaps', 'prepaid') }}
