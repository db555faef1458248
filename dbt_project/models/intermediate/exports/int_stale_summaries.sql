with gaps as materialized (
    select tie, sum(closing - stated_closing - coalesce(opening - stated_opening, 0)) as difference
    from {{ ref('int_report_balances') }}
    where tie ~ '^[a-z]+_summary'
    group by tie
),

vouchers as (
    select
        tie, entry_no, entry, date, sum(amount) as amount, min(holder) as holder,
        bool_and(holder <> 'no party') as has_party, {{ voucher_series('entry') }} as series
    from {{ ref('int_report_postings') }}
    where not is_earlier and tie in (select gaps.tie from gaps where gaps.difference <> 0)
    group by tie, entry_no, entry, date
    having sum(amount) <> 0
),

newest_first as materialized (
    select
        *,
        (row_number() over backwards)::integer as nth,
        sum(amount) over backwards as with_later,
        -- A lone voucher of another type, or with no party, bypassed the module. A twin is a repeat.
        count(*) over (partition by tie, series) > 1 and has_party
        and count(*) over (partition by tie, holder, date, amount) = 1 as is_usual
    from vouchers
    window backwards as (partition by tie order by date desc, entry_no desc)
),

-- Each type of voucher is entered at its own pace, so any of the last ten may be those that came late.
choices as (
    select
        v.*, choice.bits, choice.bits & (1 << (v.nth - 1)) > 0 as is_chosen,
        bool_and(choice.bits & (1 << (v.nth - 1)) > 0)
            over (partition by v.tie, choice.bits, v.series order by v.nth) as ends_its_series
    from newest_first as v
    cross join generate_series(1, 1023) as choice (bits)
    where v.nth <= 10
),

tails as (
    select
        c.tie, {{ some_of('c.entry', 'c.nth desc') }} as suspects, count(*) as size,
        bool_and(c.is_usual) as is_usual
    from choices as c
    inner join gaps on c.tie = gaps.tie
    where c.is_chosen
    group by c.tie, c.bits, gaps.difference
    having
        sum(c.amount) = gaps.difference and bool_and(c.ends_its_series)
        and min(c.date) > (select max(v.date) - 7 from newest_first as v where v.tie = c.tie)
    union all
    select tail.tie, {{ some_of('tail.entry', 'tail.nth desc') }} as suspects, count(*) as size, true as is_usual
    from newest_first as tail
    inner join newest_first as cut on tail.tie = cut.tie and tail.nth <= cut.nth
    inner join gaps on cut.tie = gaps.tie and cut.with_later = gaps.difference
    where cut.nth > 2
    group by tail.tie, cut.nth
)

select distinct on (tie) tie, suspects from tails
where is_usual
order by tie, size
