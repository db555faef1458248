with records as materialized (
    select
        document, null::text as party, date, bool_or(is_stock) as is_stock, false as is_optional,
        sum(amount) as amount, sum(amount) as lowest, sum(amount) as highest
    from {{ ref('int_production_documents') }}
    group by document, date
),

known as materialized (
    select document, bool_and(is_stock) as is_stock from records group by document
),

-- Direct materials count with work in progress, so that each issue is seen under its own number.
lines as (
    select
        l.entry_no, l.entry, l.date, null::text as party, l.document, l.amount, l.is_opening,
        known.document is null and not l.is_opening
        and sum(l.amount) over (partition by l.entry_no, known.document) = 0 as is_transfer
    from {{ ref('int_unsettled_costs') }} as l
    left join known on l.document = known.document
    where l.role = 'wip' or (l.role = 'direct_materials' and not l.is_closing)
),

ledger as materialized (
    select * from lines where not is_transfer
),

{{ tie('ledger', 'records', account='wip direct_materials') }},

{{ allow_summary_vouchers(is_summary='true') }},

-- With no overhead account, wages and bills go straight to work in progress, under their own numbers.
charges as materialized (
    select
        s.*,
        not {{ has_account_for('overhead') }} and s.difference <> 0 and s.cause <> 'opening_differs'
        and not coalesce(known.is_stock and s.cause = 'amount_differs', false) as is_pooled
    from summarised as s
    left join known on s.ref = known.document
)

select
    ref, entry, date, party, recorded, expected, difference, cause, suspects, doubt, other_account,
    null as month, null as accounts
from charges
where not is_pooled
union all
select
    case when count(*) = 1 then min(ref) else 'total' end as ref,
    null as entry, max(date) as date, null as party, sum(recorded) as recorded, sum(expected) as expected,
    sum(difference) as difference, 'charges_differ' as cause,
    {{ some_of('ref', 'date desc, ref asc') }} as suspects, null as doubt, null as other_account,
    null as month, null as accounts
from charges
where is_pooled
having count(*) > 0
union all
select
    ref, entry, null as date, null as party, recorded, 0 as expected, difference, cause, null as suspects,
    null as doubt, null as other_account, month, accounts
from {{ ref('int_cost_pools') }}
where role in ('direct_materials', 'direct_labour')
