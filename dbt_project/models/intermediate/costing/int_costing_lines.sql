with lines as (
    select p.*, a.role from {{ ref('int_unsettled_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where a.role in ('inventory', 'grni', 'cogs')
    union all
    -- The other accounts are tied by their balances.
    select p.*, a.role from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where a.role in (
        'landed_cost', 'wip', 'direct_materials', 'direct_labour', 'overhead', 'samples', 'fixed_assets',
        'accumulated_depreciation', 'prepaid'
    )
),

closings as (
    select distinct entry_no from {{ postings_on('result_clearing retained_earnings') }} as postings
    where not is_opening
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
