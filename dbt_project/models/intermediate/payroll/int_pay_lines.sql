with payables as materialized (
    select * from {{ postings_on('wages_payable insurance_payable pit_payable') }} as postings
),

vouchers as (
    select distinct entry_no from payables where not is_opening
),

lines as (
    select p.* from {{ ref('int_occasional_postings') }} as p
    inner join vouchers on p.entry_no = vouchers.entry_no
    union all
    select * from payables where is_opening
)

select
    lines.entry_no, lines.entry, lines.date, lines.party, lines.document, lines.amount, lines.is_opening,
    accounts.type, accounts.role,
    substring(accounts.role from '^(wages|insurance|pit)_payable$') as kind
from lines
left join {{ ref('stg_accounts') }} as accounts on lines.account = accounts.code
