with items as materialized (
    select * from {{ ref('int_outstanding') }} where side = 'payable'
)

select ref, amount, 0 as unexplained, cause, party, date, due_date, days, advance, age, stands_for
from items
where is_listed
union all
select *, null as party, null as date, null as due_date, null as days, null as advance, null as age, 1 as stands_for
from ({{ ledger_remainder('ap_control', -1, 'select sum(balance) from items') }}) as remainder
