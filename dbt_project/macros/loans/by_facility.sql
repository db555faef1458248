{#- Gives each journal line its facility. Continues the caller's `with` list, and leaves its rows in
    `by_facility`, with `amount` in the facility's currency and credits positive.

    lines:     rows of int_postings
    movements: facility, document, date, amount, is_opening

    The clues, best first: the movement, facility or assignment that the line cites; a movement of
    the same day; the only facility with its party and account. A line that stands for several
    movements, such as a lender's one opening balance, is split in their proportions. -#}
{% macro by_facility(lines, movements) -%}
facility_lines as materialized (
    select entry_no, entry, date, account, party, document, currency, is_opening,
        -own_amount as amount, row_number() over () as id,
        case when is_opening then date '-infinity' else date end as day
    from {{ lines }}
),

facility_moves as materialized (
    select facility, document, sum(amount) as amount,
        case when is_opening then date '-infinity' else date end as day
    from {{ movements }} group by facility, document, day
),

facility_clues as (
    select l.id, m.facility, 1 as clue, m.document, m.amount as moved
    from facility_lines as l inner join facility_moves as m on l.document = m.document
    union
    select l.id, m.facility, 1, m.document, m.amount
    from facility_lines as l inner join facility_moves as m on (l.entry, l.day) = (m.document, m.day)
    union all
    select l.id, f.facility, 2, null, null
    from facility_lines as l inner join {{ ref('int_facilities') }} as f on l.document = f.facility
    union all
    select l.id, a.facility, 2, a.document, null
    from facility_lines as l inner join {{ ref('int_assignments') }} as a on l.document = a.document
    union all
    select l.id, m.facility, 3, null, m.amount
    from facility_lines as l inner join facility_moves as m on l.day = m.day
    where l.is_opening or sign(l.amount) = sign(m.amount)
    union all
    select l.id, f.facility, 4, null, null
    from facility_lines as l inner join {{ ref('int_facilities') }} as f on l.party = f.party
    union all
    select l.id, f.facility, 4, null, null
    from facility_lines as l cross join {{ ref('int_facilities') }} as f where l.party is null
),

facility_candidates as (
    select c.id, c.facility, c.clue, f.currency, f.kind, min(c.document) as document,
        abs(sum(c.moved)) as weight,
        bool_or(c.moved = l.amount) or sum(c.moved) = l.amount as is_exact,
        l.party = f.party as has_party, l.currency = f.currency as has_currency,
        coalesce(l.account = f.account, true) as has_account
    from facility_clues as c
    inner join facility_lines as l on c.id = l.id
    inner join {{ ref('int_facilities') }} as f on c.facility = f.facility
    where c.clue <= 2 or (l.currency in (f.currency, {{ company('base_currency') }}) and (
        l.party = f.party
        or (l.party is null and (
            f.account is null or f.account = l.account or not {{ has_role('loans', 'l.account') }}
        ))
        -- A draw that pays a supplier often carries the supplier's code.
        or (c.moved = l.amount and l.party not in (select party from {{ ref('int_facilities') }}))
    ))
    group by c.id, c.facility, c.clue, f.currency, f.kind, f.party, f.account,
        l.amount, l.party, l.account, l.currency
),

facility_best as (
    select *, count(*) over same_line as candidates, row_number() over same_line as nth,
        case
            when count(*) over same_line = 1 then 1
            else weight / nullif(sum(weight) over same_line, 0)
        end as share
    from (
        select *, rank() over (partition by id order by
            least(clue, 3), has_party desc nulls last, has_account desc, has_currency desc, clue,
            is_exact desc nulls last, kind = 'factoring_non_recourse'
        ) as place
        from facility_candidates
    ) as ranked
    where place = 1
    window same_line as (partition by id)
),

by_facility as (
    select l.entry_no, l.entry, l.date, l.account, l.party, l.currency, l.is_opening,
        case when b.share is not null then b.facility end as facility,
        case when b.clue <= 2 or b.is_exact then b.document else l.document end as document,
        coalesce(b.candidates, 0) as candidates,
        round(l.amount * coalesce(b.share, 1), 8) as amount,
        b.share is not null and not b.has_currency as lacks_currency
    from facility_lines as l
    left join facility_best as b on l.id = b.id and (b.share is not null or b.nth = 1)
)
{%- endmacro %}

{% macro first_day_kept() -%}
    (select start.carried_before from {{ ref('int_book_start') }} as start)
{%- endmacro %}
