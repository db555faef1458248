with rules as materialized (
    select distinct on (rule) rule, value from {{ ref('stg_rules') }}
    where starts_with(rule, 'risk_') and in_force @> {{ period_end() }}
    order by rule, precedence
),

limits as materialized (
    select
        {% for name in [
            'fewest_entries', 'findings_per_thousand', 'backdated_days', 'late_days', 'duplicate_days',
            'reversal_days', 'rare_entries', 'rare_day_percent', 'small_percentile', 'large_percentile',
            'round_digits', 'swing_factor', 'swing_percent'
        ] %}
            min(value) filter (where rule = 'risk_{{ name }}') as {{ name }}{{ ',' if not loop.last }}
        {% endfor %}
    from rules
),

usual as (
    select
        count(*) as entry_count,
        count(*) filter (where {{ under_review('date') }}) as reviewed_count,
        percentile_disc((
            select array[least(limits.small_percentile / 100, 1), least(limits.large_percentile / 100, 1)] from limits
        )::float8[]) within group (order by amount) as amounts
    from {{ ref('int_risk_entries') }}
    where date <= {{ period_end() }}
)

select
    limits.*, usual.entry_count, usual.amounts[1] as small_amount, usual.amounts[2] as large_amount,
    -- In a small book everything is unusual.
    usual.entry_count >= limits.fewest_entries as has_habits,
    2 + ceil(usual.reviewed_count * limits.findings_per_thousand / 1000) as most_findings
from limits
inner join usual on true
