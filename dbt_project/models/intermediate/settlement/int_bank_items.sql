with rails as materialized (
    select
        *,
        {{ rule_at_period_end('bank_window_days') }}::integer as window_days,
        {{ minor_units_of('bank_rails.currency') }} as places
    from {{ ref('int_bank_rails') }} as bank_rails
    where not isempty(covered)
),

channels as (
    select distinct channel, covered, window_days from rails
),

cleared as not materialized (select * from {{ ref('int_bank_left_out') }}),

book as materialized (
    select
        channel, date, amount, entry_no, entry, document, party, is_opening, is_estimate,
        case when not is_unvalued then line_no end as line_no
    from {{ ref('int_bank_postings') }} as p
    where
        entry_no is not null and amount <> 0
        and not exists (select 1 from cleared where (cleared.entry_no, cleared.line_no) = (p.entry_no, p.line_no))
    union all
    -- Paid before the book starts, and perhaps cleared after.
    select
        rails.channel, s.date,
        case s.source when 'payments' then -s.amount else s.amount end as amount,
        null as entry_no, null as entry, s.document, s.party, true as is_opening, false as is_estimate,
        null as line_no
    from {{ ref('int_unsettled_money') }} as s
    inner join rails on s.rail = rails.rail
    where s.date < (select min(openings.date) from {{ ref('stg_openings') }} as openings)
),

bank_references as (
    select document, min(reference) as reference from {{ ref('stg_settlements') }}
    where reference is not null and document in (select book.document from book)
    group by document
),

items as (
    select
        book.channel, true as in_book, book.date, book.amount, book.entry_no, book.entry,
        book.document, bank_references.reference, book.party as description, book.is_opening,
        channels.covered, channels.window_days, book.entry_no as position, book.is_estimate, book.line_no
    from book
    inner join channels on book.channel = channels.channel
    left join bank_references on book.document = bank_references.document
    where book.date >= least(lower(channels.covered) - channels.window_days, {{ period_start() }})
    union all
    select
        rails.channel, false as in_book, lines.date, round(lines.amount, rails.places) as amount,
        null as entry_no, null as entry, null as document, lines.reference, lines.description,
        lines.date < (select start.carried_before from {{ ref('int_book_start') }} as start) as is_opening,
        rails.covered, rails.window_days, lines.record_no as position, false as is_estimate, null as line_no
    from {{ ref('stg_bank_lines') }} as lines
    inner join rails on lines.rail = rails.rail
    where lines.amount <> 0 and not exists (select 1 from cleared where cleared.record_no = lines.record_no)
)

select
    *,
    row_number() over (order by date, in_book, position, amount, document, channel) as id,
    date > {{ period_end() }} as is_later
from items
where date <= {{ period_end() }} + window_days
