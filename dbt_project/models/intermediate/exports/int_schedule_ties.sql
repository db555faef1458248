with reports as materialized (
    select
        report, min(first_day) as since, bool_and(is_in_book) and min(from_date) = max(from_date) as is_in_book,
        string_agg(nullif(filter, ''), '; ') as filter, count(distinct split_part(part, ' ', 1)) as parts,
        array[case report when 'prepaid' then 'PREPAID-TIE' else 'FIXED-ASSET-TIE' end] as feeds
    from {{ ref('stg_reports') }}
    where report in ('depreciation', 'prepaid')
    group by report
),

sums as (
    select
        report, count(*) as items, sum(charge) as charge, sum(accumulated) as accumulated,
        -- The table of charges lists only the assets that are still depreciated.
        sum(cost) filter (where part <> 'table') as cost,
        case when count(remaining) = count(*) then sum(remaining) end as remaining
    from {{ ref('stg_schedule_lines') }}
    group by report
),

measures as materialized (
    select
        reports.*, reports.report || ' ' || m.measure as figure, m.measure, m.role, m.sign,
        coalesce(sums.items, 0) * {{ one_unit() }} / 2 as tolerance,
        array[case when sums.report is null then 0 else m.amount end] as readings
    from reports
    left join sums on reports.report = sums.report
    cross join lateral (
        values
        ('depreciation', 'fixed assets at cost', 'fixed_assets', 1, sums.cost),
        ('depreciation', 'accumulated depreciation', 'accumulated_depreciation', -1, sums.accumulated),
        ('depreciation', 'the charge', 'accumulated_depreciation', -1, sums.charge),
        ('prepaid', 'deferred costs', 'prepaid', 1, sums.remaining),
        ('prepaid', 'the charge', 'prepaid', -1, sums.charge)
    ) as m (report, measure, role, sign, amount)
    where m.report = reports.report and (m.measure <> 'the charge' or reports.is_in_book)
),

booked as materialized (
    select p.*, a.role from {{ postings_on('fixed_assets accumulated_depreciation prepaid') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
),

-- A charge, or its reversal, faces a cost. A purchase or a disposal does not, or not only.
charges as (
    select p.entry_no from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where p.entry_no in (select booked.entry_no from booked) and not p.is_opening
    group by p.entry_no
    having
        bool_or(a.role in ('fixed_assets', 'cash', 'bank', 'ap_control', 'inventory', 'staff_advances')) is not true
        and bool_or(a.type = 'expense' or a.role = 'wip' or a.statutory_code ~ '^241')
),

postings as materialized (
    select m.figure, booked.entry_no, booked.entry, booked.date, m.sign * booked.amount as amount
    from booked
    inner join measures as m on booked.role = m.role
    where
        m.measure <> 'the charge'
        or (booked.date >= m.since and booked.entry_no in (select charges.entry_no from charges))
),

{{ compare_figures('measures', 'postings') }},

own_charges as (
    select sum(charge) as charge from {{ ref('stg_schedule_lines') }}
    where charge is not null
    group by grouping sets ((report, part), (report, part, item))
),

judged as (
    select
        *,
        -- A charge that was never posted is no fault of the voucher that was.
        case
            when is_explained then entry
            when measure = 'the charge' and -difference not in (select own.charge from own_charges as own) then entry
        end as culprit,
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
)

select
    feeds, culprit as entry, role, report, filter, measure, recorded, expected, suspects,
    coalesce(culprit, (select min(booked.account) from booked where booked.role = judged.role), report) as ref,
    -- A wrong charge leaves the balance wrong by as much, which is no second mistake.
    case
        when doubt is not null or (measure <> 'the charge' and abs(difference) = abs(charge_gap)) then 0
        else difference
    end as difference,
    'schedule_differs' as cause, doubt
from judged
union all
select
    feeds, null as entry, role, report, null as filter, null as measure, 0 as recorded, 0 as expected, null as suspects,
    report as ref, 0 as difference, null as cause, 'charge_only' as doubt
from measures
where measure <> 'the charge' and readings[1] is null
