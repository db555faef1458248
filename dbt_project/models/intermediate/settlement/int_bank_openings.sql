with rails as materialized (
    select rail, channel, greatest({{ first_day_of_book() }}, lower(covered)) as date, covered
    from {{ ref('int_bank_rails') }}
    where not isempty(covered)
),

balances as (
    select distinct on (runs.rail)
        runs.rail, case when runs.date < rails.date then runs.closing else runs.opening end as balance
    from {{ ref('int_statement_runs') }} as runs
    inner join rails on runs.rail = rails.rail
    order by
        runs.rail asc,
        case when runs.date < rails.date then (runs.date, runs.run_no) end desc nulls last,
        runs.date asc,
        runs.run_no asc
),

stated as materialized (
    select
        rails.channel, rails.date,
        case when count(balances.balance) = count(*) then sum(balances.balance) end as balance
    from rails
    left join balances on rails.rail = balances.rail
    where rails.covered @> rails.date
    group by rails.channel, rails.date
)

select
    stated.channel, stated.date, stated.balance,
    sum(journal.base_amount) as carried,
    sum(journal.amount) as booked,
    bool_or(journal.amount is null) as is_unvalued
from stated
inner join {{ ref('int_bank_journal') }} as journal
    on stated.channel = journal.channel and (journal.is_opening or stated.date > journal.date)
group by stated.channel, stated.date, stated.balance
-- The period's own vouchers must be matched, and never lost in an opening balance.
having bool_and(journal.is_opening or journal.date < {{ period_start() }})
