with rules as materialized (
    select distinct on (rule) rule, value from {{ ref('stg_rules') }}
    where starts_with(rule, 'risk_') and in_force @> {{ period_end() }}
    order by rule, precedence
)

select
    {% for name in [
        'fewest_entries', 'findings_per_thousand', 'backdated_days', 'late_days', 'duplicate_days',
        'reversal_days', 'rare_entries', 'rare_day_percent', 'small_percentile', 'large_percentile',
        'round_digits', 'swing_factor', 'swing_percent'
    ] %}
        min(value) filter (where rule = 'risk_{{ name }}') as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
from rules
