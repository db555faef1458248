{{ config(materialized='view') }}

with obligations as materialized (
    select * from {{ ref('int_pay_obligations') }}
)

select
    kind, employee, month as date, null as payment, amount, amount as lowest, amount as highest
from obligations
where month <= {{ period_end() }} and (kind <> 'pit' or month < {{ pay_start() }})
union all
-- Tax withheld is read from its source, so the account is held even if an obligation is wrong.
select kind, employee, month as date, null as payment, amount, amount as lowest, amount as highest
from {{ ref('int_pay_due') }}
where kind = 'pit'
union all
-- What was paid over or under may stay on the account, or go to cost. The state forgives nothing.
select
    kind, employee, paid_on as date, payment, -paid as amount,
    case when kind = 'wages' then -greatest(amount, paid) else -paid end as lowest,
    -least(amount, paid) as highest
from obligations
where paid_on is not null
union all
-- Until the month is over, an advance has no obligation to name it.
select
    'wages' as kind, party as employee, date, null as payment, 0 as amount,
    -amount * rate as lowest, 0 as highest
from {{ ref('int_unsettled_money') }}
where
    source = 'payments' and kind = 'wages' and is_live
    and {{ pay_month('date') }} >= {{ as_of_date() }}
    and document not in (select obligations.payment from obligations where obligations.payment is not null)
