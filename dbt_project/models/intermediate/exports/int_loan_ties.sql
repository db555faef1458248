with postings as materialized (
    select 'loans' as figure, entry_no, entry, date, account, -amount as amount
    from {{ postings_on('loans') }} as postings
),

statements as materialized (
    select
        date, sum(closing) as closing, sum(closing - opening) as moved,
        bool_or(currency <> {{ company('base_currency') }}) is true as is_foreign
    from {{ reported('confirmed_balances') }} as confirmed
    where kind = 'loan' and date = {{ period_end() }}
    group by date
),

figures as (
    select
        'loans' as figure, array[closing] as readings, 0 as tolerance, {{ period_start() }} as since,
        is_foreign, moved
    from statements
),

{{ compare_figures('figures', 'postings') }},

judged as (
    select
        *,
        case
            when difference = 0 then null
            when not (select known.is_known from {{ ref('int_openings_known') }} as known) then 'no_openings'
            when is_foreign then 'other_loans'
            when difference < 0 or is_explained then null
            -- More debt in the ledger may be another lender's, unless it opened as the statements do.
            when recorded - (
                select coalesce(sum(p.amount), 0) from postings as p where p.date >= since and p.entry is not null
            ) = expected - moved then null
            when difference not in (
                select abs(p.amount) from {{ ref('int_postings') }} as p where p.date >= since and not p.is_opening
            ) then 'other_loans'
        end as doubt
    from compared
)

select
    coalesce(case when is_explained then entry end, (select min(postings.account) from postings), 'total') as ref,
    case when is_explained then entry else stray end as entry, recorded, expected, suspects,
    case when doubt is null then difference else 0 end as difference, 'loans_differ' as cause, doubt
from judged
union all
select
    'total' as ref, null as entry, 0 as recorded, 0 as expected, null as suspects, 0 as difference, null as cause,
    'other_loans' as doubt
where not exists (select 1 from statements)
