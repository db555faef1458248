with ties as materialized (
    select *, split_part(report, '_', 1) || ' ' || part as subject from {{ ref('int_report_ties') }}
),

balances as materialized (
    select
        b.*, ties.subject, ties.has_lines,
        b.closing - b.opening - (b.stated_closing - b.stated_opening) as gap,
        -- With no opening on either side, a party's balance cannot be told from the others'.
        case when b.stated_opening is null and not b.opens_by_party then 'all parties' else b.holder end as compared_as
    from {{ ref('int_report_balances') }} as b
    inner join ties on b.tie = ties.tie
),

figures as materialized (
    select
        b.tie || ' ' || b.compared_as as figure, b.tie, b.compared_as as holder, ties.first_day as since,
        0 as tolerance, bool_and(b.stated_opening is null) as is_closing,
        array[sum(b.stated_closing - coalesce(b.stated_opening, 0))] as readings,
        -- The lines of the detail name the voucher, so the summary need not.
        bool_or(lined.gap = b.gap) is true as is_in_detail
    from balances as b
    inner join ties on b.tie = ties.tie
    left join balances as lined on lined.has_lines and b.subject = lined.subject and b.holder = lined.holder
    where not b.has_lines
    group by b.tie, b.compared_as, ties.first_day
),

postings as materialized (
    select b.tie || ' ' || b.compared_as as figure, p.*
    from {{ ref('int_report_postings') }} as p
    inner join balances as b on p.tie = b.tie and p.holder = b.holder
    where not b.has_lines and (not p.is_earlier or b.stated_opening is null)
),

{{ compare_figures('figures', 'postings') }},

judged as (
    select
        compared.*, ties.report, ties.filter, ties.feeds, stale.suspects as lacking,
        count(*) over opposite = 2 and sum(difference) over opposite = 0 and bool_or(is_explained) over opposite
            as is_on_other_party,
        last_value(holder) over opposite as other_party,
        row_number() over opposite as nth,
        case
            when is_closing and not (select known.is_known from {{ ref('int_openings_known') }} as known)
                then 'no_openings'
            when difference = 0 or is_in_detail then null
            when ties.filter is not null then 'filtered'
            when stale.tie is not null then 'report_stale'
        end as doubt
    from compared
    inner join ties on compared.tie = ties.tie
    left join {{ ref('int_stale_summaries') }} as stale on compared.tie = stale.tie
    window opposite as (
        partition by compared.tie, abs(difference) order by is_explained desc, holder asc
        rows between unbounded preceding and unbounded following
    )
)

select
    case when is_on_other_party and 'PARTY-CONTROL' = any(feeds) then array['PARTY-CONTROL'] else feeds end as feeds,
    report, filter, holder as party, other_party, recorded, expected,
    case when doubt is null then suspects else lacking end as suspects,
    case when is_explained then entry end as entry,
    case
        when is_explained then entry
        when holder <> 'all parties' then holder
        else (select min(p.account) from postings as p where p.figure = judged.figure and difference <> 0)
    end as ref,
    case when is_in_detail or doubt is not null or (is_on_other_party and nth = 2) then 0 else difference end
        as difference,
    case
        when is_on_other_party then 'summary_on_other_party'
        when holder = 'all parties' then 'summary_differs'
        else 'summary_party_differs'
    end as cause,
    doubt
from judged
union all
-- The total is proved, and the parties are not.
select
    array['PARTY-CONTROL'] as feeds, report, null as filter, null as party, null as other_party, 0 as recorded,
    0 as expected, null as suspects, null as entry, report as ref, 0 as difference, null as cause,
    'parties_unknown' as doubt
from ties
where
    'PARTY-CONTROL' = any(feeds) and tie in (select b.tie from balances as b where b.compared_as = 'all parties')
