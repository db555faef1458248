with matches as materialized (
    select
        id, bank_ids,
        status not in ('cleared', 'in_transit', 'part_cleared', 'reversed', 'before_the_book', 'before_the_statements')
            as is_unmatched
    from {{ ref('int_bank_matches') }}
),

-- A statement line that has a partner shares its state, as when their amounts differ.
states as (
    select id, bool_or(is_unmatched) as is_unmatched
    from (select unnest(id || coalesce(bank_ids, '{}')) as id, is_unmatched from matches) as members
    group by id
),

rails as (
    select channel, min(rail) as rail from {{ ref('int_bank_rails') }}
    group by channel
)

select
    items.id, rails.rail, items.date, items.amount, items.description,
    case when items.in_book then 'book' else 'bank' end as side,
    coalesce(items.entry, items.document, items.reference) as reference,
    states.is_unmatched is true as is_unmatched,
    saved.match as saved_match
from {{ ref('int_bank_items') }} as items
inner join rails on items.channel = rails.channel
left join states on items.id = states.id
left join {{ ref('int_bank_saved') }} as saved on items.id = saved.id
