with filed as materialized (
    select from_date, date, first_day, is_in_book, amount from {{ reported('filed_figures') }} as figures
    where report = 'pit_return' and box = '29' and (is_in_book or date >= {{ period_start() }})
),

-- For the months before the book starts, their payroll sheets stand in for the journal.
sheets as materialized (
    select lines.from_date, lines.date, sum(lines.pit) as amount
    from {{ report_rows('payroll_lines') }} as lines
    inner join filed on lines.from_date >= filed.from_date and lines.date < filed.first_day
    where lines.filter is null
    group by lines.from_date, lines.date
    having count(lines.pit) > 0
),

postings as materialized (
    select 'withheld' as figure, v.entry_no, v.entry, v.date, v.pit as amount, v.has_wages
    from {{ ref('int_payroll_vouchers') }} as v
    inner join filed on v.date between filed.from_date and filed.date
    where v.pit > 0 or (v.pit < 0 and not v.has_money)
    union all
    select 'withheld' as figure, null as entry_no, null as entry, date, amount, true as has_wages from sheets
),

owed as (
    select min(p.account) as account, -sum(p.amount) as amount from {{ postings_on('pit_payable') }} as p
    inner join filed on p.date <= filed.date
),

figures as materialized (
    select
        'withheld' as figure, filed.*, filed.from_date as since, 100 * {{ one_unit() }} as tolerance, owed.account,
        owed.amount as owed,
        filed.first_day - filed.from_date = (select coalesce(sum(s.date + 1 - s.from_date), 0) from sheets as s)
            as is_covered,
        -- Tax on dividends is declared on another form.
        array[filed.amount, filed.amount + (select sum(p.amount) from postings as p where not p.has_wages)] as readings
    from filed
    cross join owed
),

{{ compare_figures('figures', 'postings') }}

select
    coalesce(account, '[29]') as ref, case when is_explained then entry end as entry, from_date, date, recorded,
    expected, suspects, difference as amount, 'tax_differs' as cause,
    -- A part of the quarter cannot have withheld more than all of it.
    (difference > 0 or (difference < 0 and is_covered))::integer as difference, 'error' as severity,
    -- A company that pays by the quarter still owes all of it on the last day.
    case when not is_covered and difference <= 0 and coalesce(owed <> expected, true) then 'starts_before_book' end
        as doubt
from compared
union all
select
    account as ref, null as entry, from_date, date, owed as recorded, expected, suspects, owed - expected as amount,
    'owes_more' as cause, 1 as difference, 'warning' as severity, null as doubt
from compared
where not is_covered and difference <= 0 and owed > expected + tolerance
