{{ config(materialized='view') }}

with items as materialized (
    select s.*, i.is_estimate from {{ ref('int_bank_part_paid') }} as s
    inner join {{ ref('int_bank_items') }} as i on s.id = i.id
),

postings as materialized (
    select * from {{ ref('int_bank_postings') }}
    where
        not is_opening and channel in (
            select rails.channel from {{ ref('int_bank_rails') }} as rails
            where rails.currency <> {{ company('base_currency') }}
        )
),

-- A few pairs, or more vouchers left than paired, do not show that the book follows the statement.
channels as materialized (
    select
        channel, sum(abs(base_amount)) filter (where amount <> 0) / nullif(sum(abs(amount)), 0) as rate,
        count(*) filter (where amount <> 0 and not is_estimate)
        <= greatest(2, count(*) filter (where is_estimate)) as is_weak,
        {{ rule_at_period_end('bank_rate_tolerance_percent') }} / 100 as tolerance
    from postings
    group by channel
),

leftovers as materialized (
    select s.id, s.in_book, s.date, s.amount, s.window_days, channels.*
    from items as s
    inner join channels on s.channel = channels.channel
    where (s.status = 'only_on_statement' and not s.is_carried) or (s.status = 'only_in_book' and s.is_estimate)
),

unsure as materialized (
    select l.id
    from (select *, date + generate_series(-window_days, window_days) as day from leftovers) as l
    inner join postings as p on l.channel = p.channel and l.day = p.date
    where
        p.is_unvalued and (
            p.amount is null or (l.is_weak and p.amount <> 0)
            -- A fee that the other side has netted is lost in the tolerance.
            or (not p.is_estimate and abs(p.date - l.date) <= 1 and abs(l.amount) <= abs(p.amount) * l.tolerance)
            -- The voucher that was taken for an exchange difference may be this line's.
            or (not l.in_book and p.amount = 0 and p.base_amount / l.rate / l.amount between 0.8 and 1.25)
        )
    union
    -- With no foreign opening balance, only its value suggests that a line was booked before the book.
    select id from (
        select
            l.id, l.amount, o.carried / l.rate - o.balance as gap,
            sum(l.amount) over (partition by l.channel) as together
        from leftovers as l
        inner join {{ ref('int_bank_openings') }} as o on l.channel = o.channel
        where not l.in_book and o.is_unvalued and l.date - o.date between 0 and l.window_days
    ) as early
    where abs(gap - amount) < abs(amount) / 2 or abs(gap - together) < abs(together) / 2
)

select *, id in (select unsure.id from unsure) as is_unsure from items
