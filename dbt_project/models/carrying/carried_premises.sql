{% set beside_the_point = '^(period|finished_period|entries_in_period|report:.*|retirements|signatures|support'
    ~ '|schedule_edits|attachments|movement_notes|waivers|approvals|bank_matches)$' %}

with billed as (
    select item from {{ current_rows('bill_lines') }} as bill_lines where date <= {{ period_end() }}
    union
    select item from {{ current_rows('invoice_lines') }} as invoice_lines where date <= {{ period_end() }}
),

of_all_documents (premise) as (
    select 'inputs ' || string_agg(name, ' ' order by name)
    from (select unnest(inputs) as name from {{ ref('int_inputs') }}) as inputs
    where name !~ '{{ beside_the_point }}'
    union all
    select concat('roles ', array_agg(distinct role)) from {{ ref('stg_accounts') }}
),

of_the_book (premise) as (
    select concat('settings ', array_agg(row(name, value) order by name)) from {{ ref('stg_settings') }}
    union all
    -- A tolerance is read at the period end, and the law on each document's own day.
    select concat('rules ', array_agg(distinct row(
        rule, value, in_force, precedence, precedence <> 2 and in_force @> {{ period_end() }}
    )))
    from {{ ref('stg_rules') }}
    union all
    select 'start ' || row(starts_on, carried_before, opening_entries) from {{ ref('int_book_start') }}
    union all
    select 'account ' || row(code, type, role, statutory_code) from {{ ref('stg_accounts') }}
    union all
    select concat('rails ', array_agg(distinct row(rail, kind, account, currency, closed_on)))
    from {{ ref('stg_rails') }}
    union all
    select concat('costs ', array_agg(distinct row(cost_type, cost_class))) from {{ ref('stg_cost_types') }}
    union all
    select premise from {{ ref('locked_premises') }}
),

of_subjects (subject, premise) as (
    select item, 'item ' || row(item, unit, account) from {{ ref('stg_items') }}
    union all
    select item, 'billed ' || row(
        item,
        item in (select distinct moves.item from {{ ref('int_stock_days') }} as moves),
        item in (select received.item from {{ ref('int_received_items') }} as received)
    )
    from billed
    union all
    select parties.party, 'party ' || row(parties.party, known.tax_code, parties.supplies, parties.buys)
    from {{ ref('int_trade_parties') }} as parties
    left join {{ ref('stg_parties') }} as known on parties.party = known.party
)

select premise, null as subject from of_the_book
union all
select premise, '' as subject from of_all_documents
union all
select premise, subject from of_subjects
