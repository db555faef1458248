with lines as materialized (
    select
        *,
        coalesce(remaining, cost - accumulated) as left_to_charge,
        (extract(year from age(date + 1, from_date)) * 12 + extract(month from age(date + 1, from_date))) as span,
        -- A register and its table of charges list the same things.
        rank() over (
            partition by report, case when report = 'prepaid' then split_part(part, ' ', 1) end
            order by part like '%table'
        ) = 1 as is_main
    from {{ reported('schedule_lines') }} as lines
),

reports as materialized (
    select
        report, min(first_day) as since, bool_and(is_in_book) as is_in_book,
        string_agg(nullif(filter, ''), '; ') as filter, count(distinct split_part(part, ' ', 1)) as parts,
        min(from_date) = max(from_date) as has_one_span
    from {{ ref('stg_reports') }}
    where report in ('depreciation', 'prepaid')
    group by report
),

totals as (
    select
        reports.*, sum(cost) as cost, sum(accumulated) as accumulated,
        case when bool_and(left_to_charge is not null) is not false then coalesce(sum(left_to_charge), 0) end
            as remaining,
        case when is_in_book_too then sum(charge) end as charge,
        bool_and(part = 'table') as is_table, count(item) * {{ one_unit() }} / 2 as tolerance
    from (select *, is_in_book and has_one_span as is_in_book_too from reports) as reports
    left join (
        select report, part, item, cost, accumulated, left_to_charge, charge from lines where is_main
    ) as listed on reports.report = listed.report
    group by
        reports.report, reports.since, reports.is_in_book, reports.filter, reports.parts, reports.has_one_span,
        reports.is_in_book_too
),

figures as materialized (
    select
        totals.report || ' ' || f.measure as figure, totals.report, f.measure, totals.since, totals.filter,
        totals.parts, totals.tolerance, array[f.amount] as readings
    from totals
    cross join lateral (
        values
        -- The table of charges lists only the assets that are still depreciated.
        ('depreciation', 'fixed assets at cost', case when totals.is_table is not true then coalesce(totals.cost, 0) end),
        ('depreciation', 'accumulated depreciation', totals.accumulated),
        ('depreciation', 'the charge', totals.charge),
        ('prepaid', 'deferred costs', totals.remaining),
        ('prepaid', 'the charge', totals.charge)
    ) as f (report, measure, amount)
    where f.report = totals.report
),

booked as materialized (
    select p.*, a.role from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where {{ has_role('fixed_assets accumulated_depreciation prepaid', 'p.account') }} and exists (select 1 from reports)
),

-- A charge, or its reversal, faces a cost. A purchase or a disposal does not, or not only.
charges as (
    select p.entry_no from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where p.entry_no in (select booked.entry_no from booked) and not p.is_opening
    group by p.entry_no
    having
        bool_or(a.role in ('fixed_assets', 'cash', 'bank', 'ap_control', 'inventory', 'staff_advances')) is not true
        and bool_or(a.type = 'expense' or a.role = 'wip' or a.statutory_code ~ '^241')
),

postings as materialized (
    select figures.figure, booked.entry_no, booked.entry, booked.date, booked.account,
        case when figures.measure in ('fixed assets at cost', 'deferred costs') then 1 else -1 end * booked.amount
            as amount
    from booked
    inner join figures on booked.role = case
        when figures.report = 'prepaid' then 'prepaid'
        when figures.measure = 'fixed assets at cost' then 'fixed_assets'
        else 'accumulated_depreciation'
    end
    where
        figures.measure <> 'the charge'
        or (booked.date >= figures.since and booked.entry_no in (select charges.entry_no from charges))
),

{{ compare_figures('figures', 'postings') }},

judged as (
    select
        *,
        sum(difference) filter (where measure = 'the charge') over per_report as charge_gap,
        case
            when difference = 0 then null
            when filter is not null then 'filtered'
            when measure <> 'the charge' and not (select known.is_known from {{ ref('int_openings_known') }} as known)
                then 'no_openings'
            -- Tools and prepaid costs share an account, and have a report each.
            when report = 'prepaid' and parts = 1 and bool_and(difference > 0) over per_report
                and not bool_or(is_explained and measure <> 'the charge') over per_report then 'other_half'
        end as doubt
    from compared
    window per_report as (partition by report)
),

-- The month's charge is checked item by item, or for the whole report if it was never run.
uncharged as (
    select
        report, case when is_all then report else item end as item, is_all,
        sum(charge) as recorded, sum(due) as expected, sum(case when is_wrong then charge - due else 0 end) as difference
    from (
        select *, bool_and(is_wrong) over (partition by report, part) and count(*) over (partition by report, part) > 1
            as is_all
        from (
            select
                report, part, item, charge, least(monthly * span, charge + left_to_charge) as due,
                charge = 0 or charge >= 2 * monthly * span - {{ one_unit() }} and left_to_charge > 0 as is_wrong
            from lines
            where is_main and span = 1 and monthly > 0 and charge + left_to_charge > 0 and starts_on < from_date
        ) as running
    ) as grouped
    group by 1, 2, 3
)

select
    array[case report when 'prepaid' then 'PREPAID-TIE' else 'FIXED-ASSET-TIE' end] as feeds,
    coalesce(
        case when is_explained or measure = 'the charge' then entry end,
        (select min(b.account) from booked as b where judged.difference <> 0 and b.role = case
            when judged.report = 'prepaid' then 'prepaid'
            when judged.measure = 'fixed assets at cost' then 'fixed_assets'
            else 'accumulated_depreciation'
        end),
        report
    ) as ref,
    case when is_explained or measure = 'the charge' then entry end as entry,
    report, filter, measure, recorded, expected, suspects,
    -- A wrong charge leaves the balance wrong by as much, which is no second mistake.
    case
        when doubt is not null or (measure <> 'the charge' and abs(difference) = abs(charge_gap)) then 0
        else difference
    end as difference,
    'schedule_differs' as cause, doubt
from judged
union all
select
    array[case report when 'prepaid' then 'PREPAID-TIE' else 'FIXED-ASSET-TIE' end] as feeds,
    item as ref, null as entry, report, null as filter, null as measure, recorded, expected, null as suspects,
    difference, case when is_all then 'schedule_mischarged' else 'item_mischarged' end as cause, null as doubt
from uncharged
union all
select
    array[case report when 'prepaid' then 'PREPAID-TIE' else 'FIXED-ASSET-TIE' end] as feeds,
    report as ref, null as entry, report, null as filter, null as measure, 0 as recorded, 0 as expected,
    null as suspects, 0 as difference, null as cause, 'charge_only' as doubt
from totals
where case report when 'prepaid' then remaining is null else accumulated is null and cost is not null end
