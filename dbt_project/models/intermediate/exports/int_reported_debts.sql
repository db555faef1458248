with ties as materialized (
    select distinct on (role) report, role from {{ ref('int_report_ties') }}
    where
        role in ('ar_control', 'ap_control') and filter is null and part = ''
        and tie in (
            select b.tie from {{ ref('int_report_balances') }} as b
            where b.holder = 'all parties' or not b.opens_by_party
        )
    order by role asc, has_lines desc
),

codes as (
    select name_key, min(party) as party from {{ ref('int_report_parties') }} group by name_key
),

moves as (
    select
        report, role, party, name, document, posted_on as date, coalesce(debit, 0) - coalesce(credit, 0) as amount,
        false as is_opening
    from {{ reported('party_lines') }} as lines
    where part is null
    union all
    select b.report, b.role, b.party, b.name, null as document, b.from_date, move.amount, move.is_opening
    from {{ reported('party_balances') }} as b
    cross join lateral (
        values
        (coalesce(b.opening, b.closing), true),
        (case when b.report like '%summary' then b.closing - b.opening end, false)
    ) as move (amount, is_opening)
    where b.part is null and move.amount <> 0
),

names as materialized (
    select name, {{ company_name_key('name') }} as name_key from (select distinct name from moves) as listed
)

select
    moves.role, coalesce(moves.party, codes.party, moves.name) as party, moves.document as entry, moves.date,
    moves.amount, moves.is_opening
from moves
inner join ties on moves.report = ties.report
left join names on moves.name = names.name
left join codes on names.name_key = codes.name_key
