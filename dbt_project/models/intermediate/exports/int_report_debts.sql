with codes as materialized (
    select name_key, min(namesake) as party from {{ ref('int_report_parties') }} group by name_key
),

namesakes as materialized (
    select party, min(namesake) as namesake from {{ ref('int_report_parties') }} group by party
),

printed as materialized (
    select
        report, part, party, name, first_day, null::text as document, null::date as posted_on, opening,
        coalesce(closing, opening + debit - credit) as amount
    from {{ reported('party_balances') }} as balances
    union all
    select
        report, part, party, name, first_day, document, posted_on, null as opening,
        coalesce(debit, 0) - coalesce(credit, 0) as amount
    from {{ reported('party_lines') }} as lines
),

names as materialized (
    select name, {{ company_name_key('name') }} as name_key from (select distinct name from printed) as listed
),

in_total as (
    select distinct tie from {{ ref('int_report_postings') }} where holder = 'all parties'
)

select
    ties.tie, coalesce(printed.party, codes.party, printed.name) as subject, printed.document,
    printed.posted_on, printed.opening, printed.amount,
    printed.posted_on < printed.first_day as is_earlier,
    case
        when in_total.tie is not null or ties.role = 'cash' then 'all parties'
        when ties.has_lines and namesakes.namesake is not null then namesakes.namesake
        else coalesce(printed.party, codes.party, printed.name, 'no party')
    end as holder
from printed
inner join {{ ref('int_report_ties') }} as ties on printed.report || ' ' || coalesce(printed.part, '') = ties.tie
left join in_total on ties.tie = in_total.tie
left join namesakes on printed.party = namesakes.party
left join names on printed.name = names.name
left join codes on names.name_key = codes.name_key
