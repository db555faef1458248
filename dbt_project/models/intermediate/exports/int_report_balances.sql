with ties as materialized (
    select * from {{ ref('int_report_ties') }}
),

printed as (
    select tie, holder, posted_on is not null as is_line, is_earlier, opening, amount from {{ ref('int_report_debts') }}
    union all
    select
        report || ' ' || coalesce(part, '') as tie, 'all parties' as holder, false as is_line, null as is_earlier,
        opening, coalesce(closing, opening + value_in - value_out) as amount
    from {{ reported('stock_balances') }} as balances
    union all
    select
        report || ' ' || coalesce(part, '') as tie, 'all parties' as holder, true as is_line,
        posted_on < first_day as is_earlier, null as opening, coalesce(value_in, 0) - coalesce(value_out, 0) as amount
    from {{ reported('stock_lines') }} as lines
),

stated as (
    select
        printed.tie, printed.holder,
        coalesce(sum(printed.amount) filter (where not printed.is_line), 0) as closing,
        case
            when ties.has_lines then coalesce(sum(case
                when not printed.is_line then printed.amount when not printed.is_earlier then -printed.amount
            end), 0)
            when ties.is_in_book then sum(printed.opening)
        end as opening
    from printed
    inner join ties on printed.tie = ties.tie
    group by printed.tie, printed.holder, ties.has_lines, ties.is_in_book
),

booked as (
    select tie, holder, coalesce(sum(amount) filter (where is_earlier), 0) as opening, sum(amount) as closing
    from {{ ref('int_report_postings') }}
    group by tie, holder
),

both_sides as (
    select
        tie, holder, stated.opening as stated_opening,
        coalesce(stated.closing, 0) as stated_closing,
        coalesce(booked.opening, 0) as opening,
        coalesce(booked.closing, 0) as closing
    from stated
    full join booked using (tie, holder)
)

select
    tie, holder, opening, closing, stated_closing,
    case
        when count(stated_opening) over per_tie > 0 or (ties.has_lines and ties.is_in_book)
            then coalesce(stated_opening, 0)
    end as stated_opening,
    not bool_or(holder = 'no party' and opening <> 0) over per_tie as opens_by_party
from both_sides
inner join ties using (tie)
window per_tie as (partition by tie)
