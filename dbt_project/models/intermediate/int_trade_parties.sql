select party, bool_or(side = 'payable') as supplies, bool_or(side = 'receivable') as buys
from {{ ref('stg_trade_rows') }}
where date <= {{ period_end() }}
group by party
