select
    f.facility, f.party, f.kind, f.credit_limit, f.interest_rate, f.starts_on, f.ends_on, f.account,
    coalesce(f.day_count, 365) as day_count,
    coalesce(f.currency, {{ company('base_currency') }}) as currency,
    rates.rate
from {{ current_rows('facilities') }} as f
left join {{ ref('int_latest_rates') }} as rates on f.currency = rates.currency
