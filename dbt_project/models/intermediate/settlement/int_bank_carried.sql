{{ config(materialized='view') }}

with items as materialized (select * from {{ ref('int_bank_statuses') }}),

-- What the ledger had booked at the start, and the bank had not, beyond the vouchers that show it.
gaps as materialized (
    select o.channel, o.date, o.booked - o.balance - coalesce(sum(i.amount), 0) as gap
    from {{ ref('int_bank_openings') }} as o
    left join items as i on o.channel = i.channel and o.date > i.date and o.date <= i.bank_date
    where not o.is_unvalued and (select known.is_known from {{ ref('int_openings_known') }} as known)
    group by o.channel, o.date, o.booked, o.balance
),

-- A cheque takes longer to be presented than a transfer takes to clear.
early as materialized (
    select
        i.id, i.channel, i.date, i.amount, gaps.gap,
        row_number() over (partition by i.channel order by i.date, -abs(i.amount), i.id)::integer - 1 as place,
        count(*) over (partition by i.channel)::integer as size,
        {{ speaks_of_fees('i.description') }} is true as is_fee
    from items as i
    inner join gaps on i.channel = gaps.channel
    where i.status = 'only_on_statement' and gaps.gap <> 0 and i.date - gaps.date between 0 and 3 * i.window_days
),

sets as (
    select channel, array[id] as ids, date from early where amount = gap
    union all
    select channel, array_agg(id) as ids, max(date) as date
    from (select *, generate_series(1, (1 << least(size, 8)) - 1) as mask from early where place < 8) as masked
    where (mask >> place) & 1 = 1
    group by channel, gap, mask
    having sum(amount) = gap
    union all
    -- A batch has too many lines for subsets: it is all that is left up to some day, with or without fees.
    select early.channel, array_agg(early.id) as ids, days.date
    from early
    inner join (select distinct e.channel, e.date from early as e) as days
        on early.channel = days.channel and early.date <= days.date
    inner join (values (true), (false)) as kinds (has_fees) on kinds.has_fees or not early.is_fee
    group by early.channel, early.gap, days.date, kinds.has_fees
    having sum(early.amount) = early.gap
),

chosen as materialized (
    select distinct on (channel) channel, ids from sets order by channel, cardinality(ids), date, ids
)

select
    *,
    id in (select unnest(chosen.ids) from chosen) as is_carried,
    id in (
        select early.id from early
        where
            early.amount / early.gap between 0 and 1 and not early.is_fee
            and early.channel not in (select chosen.channel from chosen)
    ) as may_be_carried
from items
