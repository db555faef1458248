{{ config(materialized='view') }}

with items as materialized (
    select *, row_number() over (partition by channel, in_book, date, amount > 0 order by abs(amount) desc) as nth
    from {{ ref('int_bank_unvalued') }}
    where not is_revaluation and not is_charge
),

months as materialized (
    select distinct channel, month from items
),

-- Each voucher votes for the rate of every bank line that it could be, in its month and those beside.
votes as (
    select
        book.channel, (book.month + make_interval(months => shift))::date as month, book.id,
        book.amount / bank.amount as rate, case when book.date = bank.date then 1 else 0.75 end as weight
    from (
        select *, date + generate_series(-window_days, window_days) as day from items where in_book and nth <= 5
    ) as book
    inner join items as bank
        on book.channel = bank.channel and book.day = bank.date and sign(book.amount) = sign(bank.amount)
    cross join generate_series(-1, 1) as shift
    where not bank.in_book and bank.nth <= 5
    union all
    select months.channel, months.month, 0 as id, openings.carried / openings.balance as rate, 1.5 as weight
    from months
    inner join {{ ref('int_bank_openings') }} as openings on months.channel = openings.channel
    where openings.carried * openings.balance > 0
    union all
    select months.channel, months.month, -1 as id, sum(abs(j.base_amount)) / sum(abs(j.amount)) as rate, 3 as weight
    from months
    inner join {{ ref('int_bank_journal') }} as j on months.channel = j.channel
    where j.amount * j.base_amount > 0 and not j.is_opening and j.date between months.month - 31 and months.month + 61
    group by months.channel, months.month
),

-- A vote counts in its own step of one per cent, and in the two on either side.
steps as (
    select channel, month, round(100 * ln(rate)) + shift as step, id, min(rate) as rate, max(weight) as weight
    from votes
    cross join generate_series(-2, 2) as shift
    group by channel, month, round(100 * ln(rate)) + shift, id
)

select distinct on (channel, month)
    channel, month, percentile_disc(0.5) within group (order by rate) as rate
from steps
group by channel, month, step
-- One voucher and one bank line agree at some rate, whatever their amounts.
having sum(weight) >= 1.5
order by channel asc, month asc, sum(weight) desc, max(rate) / min(rate) asc, step asc
