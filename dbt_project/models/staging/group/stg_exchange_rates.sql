select distinct on (currency, account, month_end)
    currency, account, date, rate,
    {{ last_day_of_month('date') }} as month_end,
    {{ last_day_of_month('date') }} - date <= {{ rule_at_period_end('closing_rate_window_days') }} as is_closing,
    min(rate) over same_day <> max(rate) over same_day as is_disputed
from {{ current_rows('exchange_rates') }} as rates
where date <= {{ period_end() }}
window same_day as (partition by currency, account, date)
order by currency asc, account asc, month_end asc, date desc, rate asc
