with vouchers as (
    select distinct entry_no from {{ ref('int_occasional_postings') }}
    where {{ has_role('wages_payable insurance_payable pit_payable') }} and not is_opening
),

lines as (
    select p.* from {{ ref('int_occasional_postings') }} as p
    inner join vouchers on p.entry_no = vouchers.entry_no
    union all
    select * from {{ ref('int_occasional_postings') }}
    where {{ has_role('wages_payable insurance_payable pit_payable') }} and is_opening
)

select
    lines.entry_no, lines.entry, lines.date, lines.party, lines.document, lines.amount, lines.is_opening,
    accounts.type, accounts.role,
    substring(accounts.role from '^(wages|insurance|pit)_payable$') as kind
from lines
left join {{ ref('stg_accounts') }} as accounts on lines.account = accounts.code
