select role, date, is_opening, sum(amount) as amount, sum(settled) as settled
from (
    select
        a.role, p.date, p.is_opening, case a.role when 'vat_input' then p.amount else -p.amount end as amount,
        0 as settled
    from {{ ref('int_daily_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where a.role in ('vat_input', 'vat_output')
    union all
    select role, date, is_opening, -settled as amount, settled from {{ ref('int_vat_offsets') }}
) as parts
group by role, date, is_opening
