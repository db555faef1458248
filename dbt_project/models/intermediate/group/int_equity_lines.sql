with accounts as materialized (
    select
        code,
        case
            when role = 'retained_earnings' then 'retained'
            when role = 'result_clearing' then 'clearing'
            when type in ('income', 'expense') then 'result'
            when type = 'equity' or {{ is_of_class('a', 'fund') }} then 'reserve'
            when role in ('bank', 'cash') then 'money'
            when role = 'dividends_payable' then 'dividends'
            when role = 'pit_payable' then 'tax'
            when {{ is_of_class('a', 'debt') }} then 'debt'
        end as part
    from {{ ref('stg_accounts') }} as a
),

vouchers as (
    select distinct p.entry_no from {{ ref('int_occasional_postings') }} as p
    where
        not p.is_opening and (
            {{ has_role('retained_earnings dividends_payable', 'p.account') }}
            or p.document in (select d.document from {{ current_rows('dividends') }} as d)
        )
)

select
    p.entry_no, p.entry, p.date, p.account, p.document, p.amount, accounts.part,
    coalesce(bool_or(accounts.part = 'retained') over voucher, false) as moves_retained,
    coalesce(bool_or(accounts.part = 'money') over voucher, false) as moves_money
from {{ ref('int_occasional_postings') }} as p
inner join vouchers on p.entry_no = vouchers.entry_no
inner join accounts on p.account = accounts.code
window voucher as (partition by p.entry_no)
