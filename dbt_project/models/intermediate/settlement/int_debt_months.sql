with vouchers as (
    select
        *, date_trunc('month', date::timestamp)::date as month,
        sum(amount) over (partition by class, party, date_trunc('month', date::timestamp) order by date) as so_far
    from {{ ref('int_debt_vouchers') }}
    where {{ is_open('date') }}
)

select
    class, party, month as date, min(account) as account, sum(amount) as amount, min(so_far) as lowest,
    bool_or(is_opening) as has_opening, bool_or(amount <> 0) as has_moved,
    count(*) filter (where amount > 0) as times_raised,
    coalesce(sum(amount) filter (where amount > 0 and entry is not null and item_date is null), 0) as raised,
    max(date) filter (where amount < 0) as lowered_on,
    (array_agg(entry order by date desc, amount asc) filter (where amount < 0))[1] as lowered_by
from vouchers
group by class, party, month
