with days as (
    select
        account, date,
        (array_agg(entry order by amount, entry))[1] as largest_payment,
        sum(sum(amount)) over (partition by account order by date) as balance,
        lead(date) over (partition by account order by date) as next_date
    from {{ ref('int_postings') }}
    where {{ has_role('cash') }}
    group by account, date
)

select
    coalesce(largest_payment, account) as ref,
    largest_payment as entry,
    account, date,
    balance as recorded,
    0 as expected,
    least(balance, 0) as difference,
    'below_zero' as cause
from days
-- The period's days, and the balance that it opens with. With no period, every day.
where {{ period() }} is null or coalesce(next_date > {{ period_start() }}, true)
