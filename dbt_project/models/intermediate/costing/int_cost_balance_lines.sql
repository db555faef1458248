{% set roles = 'landed_cost wip direct_materials direct_labour overhead samples fixed_assets '
    ~ 'accumulated_depreciation prepaid' %}

with orders as (
    select entry_no, line_no, dimensions ->> 'order' as production_order
    from {{ source('ledger', 'journal_lines') }}
    where
        {{ in_scope() }} and {{ may_be_open('entry_no') }} and {{ has_role('wip direct_materials direct_labour') }}
        and dimensions is not null
)

select
    p.entry_no, p.entry, p.date, p.account, a.role, p.amount, p.party, p.document, p.is_opening,
    orders.production_order, closings.entry_no is not null as is_closing
from {{ ref('int_postings') }} as p
inner join {{ ref('stg_accounts') }} as a on p.account = a.code and a.role = any(string_to_array('{{ roles }}', ' '))
left join {{ ref('int_closings') }} as closings on p.entry_no = closings.entry_no
left join orders on p.entry_no = orders.entry_no and p.line_no = orders.line_no
where {{ is_open('p.date') }}
