with ties as materialized (
    select tie, report, filter, feeds from {{ ref('int_report_ties') }} where has_lines
    union all
    select
        lists.report || ' ' || fed.measure as tie, lists.report,
        string_agg(nullif(lists.filter, ''), '; ') as filter, fed.feeds
    from {{ ref('stg_reports') }} as lists
    inner join (
        values
        ('purchase_vat_list', 'vat', array['VAT-133-TIE']),
        ('sales_vat_list', 'vat', array['VAT-3331-TIE']),
        ('sales_vat_list', 'net', array['VAT-REVENUE-TIE'])
    ) as fed (report, measure, feeds) on lists.report = fed.report
    group by lists.report, fed.measure, fed.feeds
),

items as materialized (
    select
        *, {{ voucher_series('number') }} as series, {{ voucher_ordinal('number') }} as ordinal,
        bool_or(is_cleared) over (partition by tie, holder, date, amount) as has_twin
    from {{ ref('int_report_matches') }}
),

reach as (
    select tie, max(date) as last_day, count(number) > 0 as has_numbers from items where not in_journal group by tie
),

series as (
    select tie, series, max(ordinal) as last_ordinal, max(date) as last_day from items
    where not in_journal and number is not null
    group by tie, series
),

sides as (
    select
        p.entry_no, bool_or(a.role = 'cogs') as is_sale, bool_or(a.role in ('wip', 'direct_materials')) as is_production
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where {{ has_role('cogs wip direct_materials', 'p.account') }} and {{ is_kept('report:stock_ledger') }}
    group by p.entry_no
),

matched as materialized (
    select
        items.tie, items.is_cleared, min(items.date) as date, min(items.holder) as holder,
        min(items.holder) <> max(items.holder) and sum(items.signed) = 0 as is_on_other_party,
        min(items.holder) filter (where items.in_journal) as party,
        min(items.number) filter (where items.in_journal) as entry,
        min(items.number) as number,
        min(items.subject) as subject,
        split_part(min(items.subject), ', ', 1) as invoice,
        {{ some_of('coalesce(items.number, items.subject)', 'items.in_journal desc, abs(items.amount) desc') }}
            as suspects,
        sum(items.amount) filter (where items.in_journal) as recorded,
        sum(items.amount) filter (where not items.in_journal) as expected,
        items.match = 'many' as is_many,
        bool_or(sides.is_sale) as is_sale,
        bool_or(sides.is_production) as is_production,
        bool_or(items.has_twin) as has_twin,
        bool_and(items.date > reach.last_day) as is_after_report,
        bool_and(items.ordinal > series.last_ordinal and items.date >= series.last_day) as continues_series,
        bool_and(not reach.has_numbers or series.series is not null) as is_of_its_kind
    from items
    left join reach on items.tie = reach.tie
    left join series on items.tie = series.tie and items.series = series.series
    left join sides on items.entry_no = sides.entry_no
    where items.in_journal or not items.is_cleared
    group by items.tie, items.is_cleared, items.match, case when items.match = 'many' then items.holder end
),

judged as (
    select
        matched.*, ties.report, ties.filter, ties.feeds,
        case
            when is_cleared then null
            when ties.filter is not null then 'filtered'
            -- A copy of a voucher that the report has is a repeat, however it is numbered.
            when has_twin then null
            -- The last vouchers, and none before them, are what an export made too early lacks.
            when expected is null and (continues_series or (is_after_report and (
                is_of_its_kind or count(*) filter (where is_after_report) over (partition by matched.tie) > 1
            ))) then 'report_stale'
            when recorded is null and matched.date > (select max(d.date) from {{ ref('stg_daily_totals') }} as d)
                then 'journal_stale'
        end as doubt
    from matched
    inner join ties on matched.tie = ties.tie
)

select
    case
        when is_on_other_party and 'PARTY-CONTROL' = any(feeds) then array['PARTY-CONTROL']
        when report = 'stock_ledger'
            then feeds || array[case when is_sale then 'COGS-TIE' when is_production then 'TOTAL-154' end]
        when report like '%vat_list' and coalesce(expected, recorded) < 0 then feeds || 'ADJ-GL-TIE'::text
        else feeds
    end as feeds,
    report, filter, date, party, subject, suspects,
    case when is_many and holder <> 'all parties' then holder else coalesce(entry, number, invoice) end as ref,
    case when not is_many then entry end as entry,
    coalesce(recorded, 0) as recorded,
    coalesce(expected, 0) as expected,
    case
        when is_cleared then 0
        when is_on_other_party then abs(recorded)
        else coalesce(recorded, 0) - coalesce(expected, 0)
    end as difference,
    case
        when is_many then 'lines_differ'
        when is_on_other_party then 'line_on_other_party'
        when expected is null then 'not_in_report'
        when recorded is null then 'not_in_journal'
        else 'line_differs'
    end as cause,
    null as doubt
from judged
where doubt is null
union all
select
    feeds || case when report = 'stock_ledger' then array['COGS-TIE', 'TOTAL-154'] end as feeds,
    report, filter, min(date) as date, null as party, null as subject,
    {{ some_of('coalesce(entry, number, invoice)', 'date, number') }} as suspects,
    report as ref, null as entry, sum(recorded) as recorded, sum(expected) as expected, 0 as difference,
    null as cause, doubt
from judged
where doubt is not null
group by feeds, report, filter, doubt
