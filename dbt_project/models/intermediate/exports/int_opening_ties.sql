with ties as materialized (
    select * from {{ ref('int_report_ties') }}
),

accounts as (
    select tie, string_agg(distinct account, ', ') as accounts from {{ ref('int_report_postings') }} group by tie
),

openings as (
    select
        tie, party, sum(opening) as recorded, sum(stated_opening) as expected
    from (
        select *, case when opens_by_party then holder else 'all parties' end as party
        from {{ ref('int_report_balances') }}
    ) as balances
    where stated_opening is not null
    group by tie, party
)

-- A summary and its detail open with the same figures, so one finding speaks for both.
(
    select distinct on (ties.feeds, openings.party, openings.recorded - openings.expected)
        ties.feeds, ties.report, ties.filter, ties.first_day as date, accounts.accounts, openings.party,
        openings.recorded, openings.expected,
        coalesce(nullif(openings.party, 'all parties'), accounts.accounts, ties.report) as ref,
        case
            when {{ is_held_back('openings.recorded - openings.expected') }} then 0
            when known.is_known and ties.filter is null then openings.recorded - openings.expected
            else 0
        end as difference,
        'report_opening_differs' as cause,
        case
            when openings.recorded = openings.expected then null
            when not known.is_known then 'no_openings'
            when ties.filter is not null then 'filtered'
        end as doubt
    from openings
    inner join ties on openings.tie = ties.tie
    left join accounts on openings.tie = accounts.tie
    cross join {{ ref('int_openings_known') }} as known
    order by ties.feeds, openings.party, openings.recorded - openings.expected, ties.filter nulls first, ties.has_lines
)
union all
-- A report of one sub-account leaves the others unproved.
select
    ties.feeds, min(ties.report) as report, null as filter, null as date, uses.account as accounts, null as party,
    0 as recorded, 0 as expected, uses.account as ref, 0 as difference, null as cause, 'account_left_out' as doubt
from ties
inner join {{ ref('stg_accounts') }} as a on ties.role = a.role and ties.role <> 'cash'
inner join (select distinct account from {{ ref('int_daily_postings') }}) as uses on a.code = uses.account
group by ties.feeds, uses.account
having not bool_or(starts_with(uses.account, coalesce(ties.account, '')))
