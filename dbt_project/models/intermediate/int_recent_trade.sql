select
    *,
    date >= {{ period_start() }} and {{ is_locked('date') }} is true
    and not {{ is_unsettled('document') }} as is_settled
from {{ ref('stg_trade_rows') }}
where date >= {{ period_start() }} or {{ is_unsettled('document') }}
