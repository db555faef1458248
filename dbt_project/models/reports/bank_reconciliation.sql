with channels as materialized (
    select *, {{ minor_units_of('bank.currency') }} as places from {{ ref('int_bank_channels') }} as bank
),

-- Each is what must be added to the statement's balance to reach the book's.
items as materialized (
    select
        channel, status, date, ref, description,
        case
            when not in_book then -amount
            when status in ('amount_differs', 'wrong_side') then amount - bank_amount
            when status = 'unsure' then amount - coalesce(bank_amount, 0)
            else amount
        end as amount
    from {{ ref('int_bank_matches') }}
    where status not in ('cleared', 'reversed', 'before_the_book', 'before_the_statements')
),

gaps as (
    select c.*, c.book_balance - c.statement_balance - coalesce(listed.amount, 0) as gap
    from channels as c
    left join (select channel, sum(amount) as amount from items group by channel) as listed
        on c.channel = listed.channel
),

-- A balance that the statement bears out to the last unit is known, whatever the journal lacks.
judged as materialized (
    select
        *,
        case
            when gap = 0 and doubt is null then null
            when lacks_foreign_opening then 'no_foreign_opening'
            when lacks_foreign_amounts then 'no_foreign_amounts'
            when lacks_opening then 'no_opening'
        end as no_book_balance,
        coalesce(doubt, case when statement_balance is null then 'no_balance' end) as no_comparison
    from gaps
),

steps as (
    select
        channel, 1 as step, 'statement' as status,
        case when upper(covered) <= {{ period_end() }} then upper(covered) - 1 end as date,
        null as ref, null as description,
        case when lower(covered) <= {{ period_end() }} + 1 then statement_balance end as amount
    from judged
    union all
    select channel, 2 as step, status, date, ref, description, amount from items
    union all
    select
        channel, 3 as step, 'unexplained' as status, null as date, null as ref, null as description,
        case when coalesce(no_book_balance, no_comparison) is null then gap end as amount
    from judged
    union all
    select
        channel, 4 as step, 'book' as status, null as date, null as ref, null as description,
        case when no_book_balance is null then book_balance end as amount
    from judged
)

select
    steps.channel, c.account, c.currency, steps.step, steps.status, steps.date, steps.ref, steps.description,
    c.no_book_balance, c.no_comparison, c.opens_as_stated, c.has_implied_amounts,
    round(steps.amount, c.places) as amount
from steps
inner join judged as c on steps.channel = c.channel
