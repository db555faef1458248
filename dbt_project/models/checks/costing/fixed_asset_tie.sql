with assets as materialized (
    select
        asset as code, cost,
        coalesce((cost - coalesce(salvage, 0)) / nullif(months, 0), 0) as monthly,
        coalesce(acquired_on, in_use_from) < {{ first_day_of_book() }}
        and coalesce(disposed_on, 'infinity') >= {{ first_day_of_book() }} as was_held,
        coalesce(disposed_on, 'infinity') > {{ period_end() }} as is_held,
        {{ months_charged('in_use_from', 'months', first_day_of_book()) }} as months_before,
        {{ months_charged('in_use_from', 'months', '(' ~ period_end() ~ ' + 1)') }} as months_so_far
    from {{ current_rows('fixed_assets') }} as fixed_assets
    where coalesce(acquired_on, in_use_from) <= {{ period_end() }}
),

cost_register as materialized (
    select code, cost * was_held::integer as opening, cost * is_held::integer as amount, 0 as rounding from assets
),

depreciation_register as materialized (
    select
        code,
        {{ in_base('monthly * months_before * was_held::integer') }} as opening,
        {{ in_base('monthly * months_so_far * is_held::integer') }} as amount,
        ceil(months_so_far) * {{ cost_rounding() }} as rounding
    from assets
),

cost_ledger as materialized (
    select coalesce(document, entry) as code, entry, document, amount, is_opening
    from {{ ref('int_cost_balance_lines') }}
    where role = 'fixed_assets'
),

depreciation_ledger as materialized (
    select coalesce(document, entry) as code, entry, document, -amount as amount, is_opening
    from {{ ref('int_cost_balance_lines') }}
    where role = 'accumulated_depreciation'
)

select 'fixed assets at cost' as measure, 'fixed_assets' as role, *
from ({{ tie_balances('cost_ledger', 'cost_register') }}) as costs
union all
select 'accumulated depreciation' as measure, 'accumulated_depreciation' as role, *
from ({{ tie_balances('depreciation_ledger', 'depreciation_register') }}) as depreciation
