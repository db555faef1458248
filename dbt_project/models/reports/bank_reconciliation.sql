with channels as materialized (
    select *, {{ minor_units_of('bank.currency') }} as places from {{ ref('int_bank_channels') }} as bank
),

-- Each is what must be added to the statement's balance to reach the book's.
items as materialized (
    select
        channel, status, date, ref, description,
        case status
            when 'only_on_statement' then -amount when 'amount_differs' then amount - bank_amount else amount
        end as amount
    from {{ ref('int_bank_matches') }}
    where status not in ('cleared', 'reversed', 'before_the_book', 'before_the_statements')
),

steps as (
    select
        channel, 1 as step, 'statement' as status, null::date as date, null as ref, null as description,
        statement_balance as amount
    from channels
    union all
    select channel, 2 as step, status, date, ref, description, amount from items
    union all
    select
        c.channel, 3 as step, 'unexplained' as status, null as date, null as ref, null as description,
        c.book_balance - c.statement_balance - coalesce(listed.amount, 0) as amount
    from channels as c
    left join (select channel, sum(amount) as amount from items group by channel) as listed
        on c.channel = listed.channel
    union all
    select channel, 4 as step, 'book' as status, null as date, null as ref, null as description, book_balance
    from channels
)

select
    steps.channel, c.account, c.currency, steps.step, steps.status, steps.date, steps.ref, steps.description,
    round(steps.amount, c.places) as amount,
    coalesce(c.doubt, case
        when c.statement_balance is null then 'no_balance' when c.lacks_foreign_amounts then 'no_foreign_amounts'
    end) as doubt
from steps
inner join channels as c on steps.channel = c.channel
