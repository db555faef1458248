select code, name, type, role, statutory_code
from {{ ref('charts') }}
where (
    select lower(settings.value) from {{ ref('stg_settings') }} as settings
    where settings.name = 'regime'
) = any(string_to_array(regimes, ' '))
