select
    reference as ref, intake_id, amount, source_file, source_row,
    entry_date as date,
    cause as detail,
    1 as difference,
    'unposted' as cause
from {{ source('intake', 'unposted_vouchers') }}
where {{ in_scope() }} and cleared_by is null and entry_date <= {{ period_end() }}
