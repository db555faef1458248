with vouchers as (
    select
        role, to_char(date, 'YYYY-MM') as month, entry_no, entry,
        min(account) as account,
        sum(amount) as amount, min(date) as date,
        sum(sum(amount)) over (partition by role, to_char(date, 'YYYY-MM')) as remainder
    from {{ ref('int_cost_balance_lines') }}
    where role in ('overhead', 'direct_materials', 'direct_labour') and not is_closing and {{ is_open('date') }}
    group by role, to_char(date, 'YYYY-MM'), entry_no, entry
)

select
    role, month, min(date) as date, string_agg(distinct account, ', ') as accounts, sum(amount) as amount,
    (array_agg(entry order by entry_no desc) filter (where amount = remainder))[1] as voucher
from vouchers
group by role, month
