{% set roles = 'inventory grni landed_cost cogs wip direct_materials direct_labour overhead samples'
    ~ ' fixed_assets accumulated_depreciation prepaid' %}

with lines as materialized (
    select p.*, a.role
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where
        {{ has_role(roles ~ ' result_clearing retained_earnings', 'p.account') }}
        -- The other accounts are tied by their balances.
        and {{ is_unsettled_entry('p.entry_no', only_if="a.role in ('inventory', 'grni', 'cogs')") }}
),

closings as (
    select distinct entry_no from lines
    where role in ('result_clearing', 'retained_earnings') and not is_opening
),

orders as (
    select entry_no, line_no, dimensions ->> 'order' as production_order
    from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }} and {{ has_role('wip direct_materials direct_labour') }} and dimensions is not null
)

select
    l.entry_no, l.entry, l.date, l.account, l.role, l.amount, l.party, l.document, l.is_opening,
    orders.production_order,
    closings.entry_no is not null as is_closing
from lines as l
left join closings on l.entry_no = closings.entry_no
left join orders on l.entry_no = orders.entry_no and l.line_no = orders.line_no
where l.role not in ('result_clearing', 'retained_earnings')
