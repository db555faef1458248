{{ config(materialized='view') }}

with every_item as materialized (select * from {{ ref('int_bank_carried') }}),

items as materialized (
    select * from every_item where status in ('only_on_statement', 'not_yet_cleared')
),

payrolls as materialized (
    select channel, min(date) as date, sum(amount) as amount from items
    where
        in_book and amount < 0 and entry_no in (
            select lines.entry_no from {{ ref('stg_lines') }} as lines
            where
                lines.amount > 0
                and ({{ has_role('wages_payable', 'lines.account') }} or {{ speaks_of_wages('lines.memo') }})
        )
    group by channel
),

transfers as (
    select
        i.id, i.channel, i.amount, payrolls.amount as payroll,
        {{ speaks_of_wages('i.description') }} is true or count(*) over (partition by i.channel, i.date) > 2 as is_batch
    from items as i
    inner join payrolls on i.channel = payrolls.channel and i.date >= payrolls.date - 1
    where not i.in_book and i.amount < 0 and {{ speaks_of_fees('i.description') }} is not true
),

summed as materialized (
    select id, payroll, sum(amount) over (partition by channel) as paid from transfers where is_batch
)

select *, id in (select summed.id from summed where summed.paid > summed.payroll) as is_part_paid
from every_item
