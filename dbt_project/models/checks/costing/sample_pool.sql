-- With no account of its own, the pool is what was billed for sampling less what was charged on.
with movements as materialized (
    select coalesce(min(document), entry, 'opening') as ref, min(date) as date, sum(amount) as amount
    from {{ ref('int_cost_balance_lines') }}
    where role = 'samples' and not is_closing
    group by entry_no, entry
    union all
    select document, date, amount * rate as amount from {{ ref('int_document_lines') }}
    where cost_class = 'sample' and not {{ has_account_for('samples') }}
    union all
    select document, date, -amount as amount from {{ ref('stg_order_costs') }}
    where cost_class = 'sample' and not {{ has_account_for('samples') }}
),

-- The oldest costs are charged on first.
costs as (
    select
        ref, date,
        least(amount, greatest(0, sum(amount) over (order by date, ref rows unbounded preceding) + (
            select coalesce(sum(charged.amount), 0) from movements as charged where charged.amount < 0
        ))) as amount
    from movements
    where amount > 0
)

select ref, date, amount, 0 as unexplained, case when amount > 0 then 'waiting' end as cause, null as doubt
from costs
union all
select
    'ledger' as ref, max(date) as date, sum(amount) as amount, sum(amount) as unexplained, 'overcharged' as cause,
    case when not {{ has_account_for('samples') }} then 'no_role' end as doubt
from movements
having sum(amount) < 0
union all
select 'samples' as ref, null as date, 0 as amount, 0 as unexplained, null as cause, 'no_role' as doubt
where
    not {{ is_kept('role:samples') }}
    and not ({{ regime_lacks('samples') }} and {{ is_kept('bill_lines') }})
