{% set quarter = first_day_of_quarter(period_end()) %}

with lines as materialized (
    select
        role, is_opening, date,
        case role when 'vat_input' then 1 else -1 end * amount as arisen,
        case role when 'vat_input' then 1 else -1 end * (amount + settled) as moved
    from {{ ref('int_vat_days') }}
),

offsets as (
    select max(date) as date from {{ ref('int_vat_offsets') }}
    where settled <> 0
    group by entry_no
    having count(distinct role) = 2
),

book as materialized (
    select
        coalesce(sum(moved), 0) as net,
        coalesce(sum(moved) filter (where role = 'vat_input'), 0) as credit,
        -- It offsets every month if it has done so inside a quarter.
        exists (
            select 1 from offsets
            where offsets.date = {{ last_day_of_month('offsets.date') }} and not {{ ends_a_quarter('offsets.date') }}
        ) or (exists (select 1 from offsets) and {{ ends_a_quarter(period_end()) }}) as is_offset_due
    from lines
),

-- What a return starts with is last period's credit, since last period's tax has been paid.
spans as (
    select
        greatest(sum(moved) filter (where is_opening or date < since), 0)
        + coalesce(sum(arisen) filter (where not is_opening and date >= since), 0) as net
    from lines
    cross join (select distinct unnest(array[{{ period_start() }}, {{ quarter }}]) as since) as starts
    group by since
    having
        since = {{ period_start() }} or not exists (
            select 1 from {{ ref('int_paid_out') }} as paid
            where paid.amount = -(
                select sum(l.moved) from lines as l where l.is_opening or l.date < {{ period_start() }}
            )
        )
),

filed as (
    select sum(case when box = '40' then -amount else amount end) as net
    from {{ reported('filed_figures') }} as figures
    where report = 'vat_return' and date = {{ period_end() }} and box in ('40', '42', '43')
),

nearest as (
    select
        book.*, filed.net as filed,
        credit >= 0 and credit >= book.net and (credit in (0, book.net) or not is_offset_due) as is_split,
        (
            select case when abs(spans.net - book.net) <= 10 * {{ one_unit() }} then book.net else spans.net end
            from spans
            order by abs(spans.net - book.net)
            limit 1
        ) as due
    from book
    cross join filed
),

expected as (
    select *, case when is_split and (credit > 0 or due <= 0)
        and credit > net then credit else greatest(due, 0) end as due_credit
    from nearest
)

select
    is_split and due = net as is_settled,
    is_split and abs(filed - net) <= 10 * {{ one_unit() }} as is_as_filed,
    credit - due_credit as input_gap,
    net - credit - (due - due_credit) as output_gap
from expected
