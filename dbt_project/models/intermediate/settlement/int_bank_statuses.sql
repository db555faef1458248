{{ config(materialized='view') }}

with items as materialized (
    select * from {{ ref('int_bank_by_batch') }}
),

unmatched as (
    select id, entry_no, channel, amount, row_number() over (partition by channel, amount order by id) as nth
    from items
    where in_book and method is null and not is_later
),

opposed as materialized (
    select * from (
        select *, count(*) over (partition by channel, abs(amount), nth) as pair_size from unmatched
    ) as counted
    where pair_size = 2
),

signed as materialized (
    select i.entry_no, i.channel, i.amount, {{ entry_signature('i.entry_no') }} as signature
    from {{ ref('int_bank_postings') }} as i
    where
        i.date <= {{ period_end() }}
        and (i.channel, i.amount) in (select opposed.channel, opposed.amount from opposed)
),

-- Unmatched book lines that undo each other, where an entry of that size was in fact reversed.
-- Which of several equal lines the bank's line went to is arbitrary, so any of them may show it.
reversed as (
    select id from opposed
    where (channel, abs(amount)) in (
        select one.channel, abs(one.amount) as amount from signed as one
        inner join signed as other
            on (other.channel, other.amount, other.signature) = (one.channel, -one.amount, -one.signature)
        where (one.entry_no, one.amount) in (select opposed.entry_no, opposed.amount from opposed)
    )
),

-- Lines that the bank has paid, of a batch that it finishes after the period end.
begun as materialized (
    select unnest(bank_ids) as id from items
    where in_book and not is_later and bank_date > {{ period_end() }}
),

judged as (
    select
        *,
        case
            when is_later then 'later'
            when not in_book and method is not null then 'part_cleared'
            when bank_date > greatest({{ period_end() }}, date + window_days) then 'cleared_late'
            when bank_date > {{ period_end() }} then 'in_transit'
            when bank_date is not null then 'cleared'
            when is_opening then 'before_the_book'
            when not in_book then 'only_on_statement'
            when id in (select reversed.id from reversed) then 'reversed'
            when covered @> daterange(date, date + window_days, '[]') then 'only_in_book'
            when date < {{ period_start() }} and not covered @> date then 'before_the_statements'
            when date < lower(covered) then 'not_covered'
            else 'not_yet_cleared'
        end as status
    from items
    where in_book or method is null or id in (select begun.id from begun)
)

select
    id, channel, in_book, date, amount, entry_no, entry, document, reference, description, is_later, window_days,
    method, bank_ids, bank_date, bank_amount, status
from judged
where not is_later or (in_book and method is null)
