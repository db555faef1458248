with sales as materialized (
    select
        document, facility, party, min(date) as date, sum(amount * rate) as amount,
        {{ some_of('invoice', 'invoice') }} as invoices,
        count(*) filter (where currency <> {{ company('base_currency') }}) as conversions
    from {{ ref('int_assignments') }}
    where facility_kind = 'factoring_non_recourse' and not is_opening
    group by document, facility, party
),

receivables as materialized (
    select entry, date, party, document, -amount as relieved from {{ ref('int_control_lines') }}
    where side = 'receivable' and not is_opening and (select count(*) > 0 from sales)
),

cited as (
    select document, min(entry) as entry, sum(relieved) as relieved from receivables group by document
),

uncited as materialized (
    select r.date, r.party, r.relieved from receivables as r
    where r.relieved > 0 and not exists (
        select 1 from {{ ref('int_control_records') }} as known
        where known.side = 'receivable' and known.document = r.document
    )
),

-- Where no line cites the sale, a credit of its amount or of its day will do.
unnamed as (
    select s.document, s.party, u.relieved from sales as s
    inner join uncited as u on {{ in_base('s.amount') }} = u.relieved and coalesce(s.party = u.party, true)
    union all
    select s.document, s.party, least(sum(u.relieved), s.amount) as relieved from sales as s
    inner join uncited as u on s.date = u.date and coalesce(s.party = u.party, true)
    group by s.document, s.party, s.amount
),

best_unnamed as (
    select document, party, max(relieved) as relieved from unnamed group by document, party
),

carried as (
    select
        s.document, min(s.facility) as facility, min(cited.entry) as entry,
        string_agg(s.invoices, ', ') as invoices,
        sum(s.conversions) * 0.1 ^ {{ company('minor_units') }} as rounding,
        sum(s.amount) - coalesce(min(cited.relieved), sum(u.relieved), 0) as amount
    from sales as s
    left join cited on s.document = cited.document
    left join best_unnamed as u on s.document = u.document and s.party = u.party
    group by s.document
),

-- What has been repaid or reversed is taken off the oldest lines.
debts as (
    select
        l.entry, l.document, f.facility, l.amount, coalesce(f.rate, 1) as rate,
        sum(l.amount) over (partition by f.facility) - sum(greatest(l.amount, 0))
            over (partition by f.facility order by l.date desc, l.entry_no desc rows unbounded preceding) as older
    from {{ ref('int_loan_lines') }} as l
    left join {{ ref('int_facilities') }} as f on l.facility = f.facility
    where f.kind = 'factoring_non_recourse' or l.document in (select sales.document from sales)
)

select
    document as ref, entry, facility, invoices, 'receivable_carried' as cause,
    case when amount <= rounding then 0 else amount end as difference
from carried
union all
select
    coalesce(document, entry, facility) as ref, entry, facility, null as invoices, 'debt_carried' as cause,
    greatest(amount + least(older, 0), 0) * rate as difference
from debts
where amount > 0
