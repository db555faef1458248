{% set tolerance = '(select share from tolerance)' %}

with tolerance as materialized (
    select {{ rule_at_period_end('bank_rate_tolerance_percent') }} / 100 as share
),

items as materialized (
    select i.*, rates.rate, case when i.in_book then i.amount / rates.rate else i.amount end as worth
    from {{ ref('int_bank_unvalued') }} as i
    left join {{ ref('int_bank_implied_rates') }} as rates on i.channel = rates.channel and i.month = rates.month
),

loose_1 as materialized (select * from items where not is_revaluation and worth is not null),

-- Lines pair one to one in two rounds, and then in groups: of a voucher, of a day, or of a month's fees.
{% for round in [1, 2, 3, 4] %}
    groups_{{ round }} as materialized (
        select
            *, row_number() over (partition by channel, in_book, date, worth order by ids) as nth
        from (
            select
                channel, in_book, is_charge, array_agg(id order by id) as ids, max(date) as date,
                min(date) as first_date, sum(worth) as worth, min(window_days) as window_days
            from loose_{{ round }}
            cross join lateral (
                values ('line ' || id){% if round > 2 %},
                ('voucher ' || entry_no), ('day ' || date || (amount > 0)),
                (case when not in_book then 'net of day ' || date end),
                (case when not in_book then 'month ' || month || (amount > 0) end){% endif %}
            ) as kinds (name)
            where kinds.name is not null{{ ' and not is_charge' if round <= 2 }}
            group by channel, in_book, is_charge, kinds.name
        ) as summed
        where worth <> 0
    ),

    candidates_{{ round }} as materialized (
        select
            book.ids as book_ids, bank.ids as bank_ids,
            row_number() over (
                order by
                    cardinality(book.ids || bank.ids), book.is_charge, abs(bank.date - book.date),
                    abs(book.worth / bank.worth - 1), abs(book.nth - bank.nth), book.ids, bank.ids
            ) as preference
        from (
            select *, date + generate_series(-window_days, window_days) as day from groups_{{ round }} where in_book
        ) as book
        inner join groups_{{ round }} as bank on book.channel = bank.channel and book.day = bank.date
        where
            not bank.in_book and abs(book.worth / bank.worth - 1) <= {{ tolerance }}
            and (not book.is_charge or bank.first_date = book.date)
            and least(cardinality(book.ids), cardinality(bank.ids)) = 1
    ),

    chosen_{{ round }} as materialized ({{ first_choices('candidates_' ~ round) }}),

    loose_{{ round + 1 }} as materialized (
        select * from loose_{{ round }}
        where id not in (select unnest(chosen.book_ids || chosen.bank_ids) from chosen_{{ round }} as chosen)
    ),
{% endfor %}

chosen as (
    {% for round in [1, 2, 3, 4] %}
        select * from chosen_{{ round }}
        {% if not loop.last %}
            union all
        {% endif %}
    {% endfor %}
),

-- The first line of a group takes its bank lines, and the others nothing.
paired as materialized (
    select
        book.entry_no, book.line_no, book.amount as base_amount, bank.amount,
        case when bank.month = book.month and book.date - bank.date > book.window_days then bank.date end as date
    from (select book_ids[1] as book_id, unnest(bank_ids) as bank_id from chosen) as pairs
    inner join items as book on pairs.book_id = book.id
    inner join items as bank on pairs.bank_id = bank.id
),

largest as (
    select entry_no, max(abs(base_amount)) as base_amount from paired group by entry_no
),

amounts as (
    select entry_no, line_no, amount, date, false as is_estimate from paired
    union all
    select
        i.entry_no, i.line_no,
        case when rest.has_nothing then 0 when i.is_stated then round(i.worth, i.places) end as amount,
        null as date, not rest.has_nothing as is_estimate
    from items as i
    left join largest on i.entry_no = largest.entry_no
    cross join lateral (
        select
            i.is_revaluation or (i.rate is not null and (
                i.may_be_revaluation or i.id not in (select loose.id from loose_5 as loose)
                -- A fee or an exchange difference that the bank's one line includes.
                or coalesce(abs(i.amount) <= largest.base_amount * {{ tolerance }}, false)
            )) as has_nothing
    ) as rest
    where
        i.in_book and not i.is_charge
        and (i.is_revaluation or i.id not in (select chosen.book_ids[1] from chosen))
)

select *, row_number() over (partition by entry_no, line_no order by abs(amount) desc) as piece
from amounts
