with gaps as (
    select ref, cause, -difference as due from {{ ref('fixed_asset_tie') }}
    where measure = 'accumulated depreciation'
),

{{ charges_due('gaps', 'accumulated_depreciation') }}
