with records as materialized (
    -- It goes by how the assignment was booked. Whether the terms allow that is FACTOR-FLAG's to say.
    select
        'factoring' as source, 'receivable' as side, record_no, document, date, invoice as settles, amount,
        null as currency
    from {{ current_rows('factoring') }} as assignments
    where treatment = 'sale' and date <= {{ period_end() }}
    union all
    select
        'loan_movements' as source, 'receivable' as side, m.record_no, m.document, m.date, m.invoice, m.amount,
        f.currency
    from {{ ref('int_loan_movements') }} as m
    left join {{ ref('int_facilities') }} as f on m.facility = f.facility
    where m.kind = 'repayment' and m.invoice is not null
    union all
    select
        'personal_outlays' as source, 'payable' as side, record_no, document, date, bill, amount,
        {{ company('base_currency') }} as currency
    from {{ current_rows('personal_outlays') }} as outlays
    where bill is not null and date <= {{ period_end() }}
),

documents as (
    select distinct on (d.side, d.document) d.* from {{ ref('int_documents') }} as d
    where d.document in (select records.settles from records)
    order by d.side asc, d.document asc, d.is_live desc, d.party asc
),

-- Dong paid against a dollar bill: only the journal says how many dollars that settled.
journal as (
    select p.document, p.currency, abs(sum(p.own_amount)) as own_amount from {{ ref('int_occasional_postings') }} as p
    where
        {{ has_role('ap_control ar_control', 'p.account') }} and p.currency <> {{ company('base_currency') }}
        and p.document in (select records.document from records)
    group by p.document, p.currency
),

readings as (
    select
        r.*, d.party, d.original, d.total, d.is_live, d.currency as document_currency,
        case when d.document is null then coalesce(paid_in.rate, 1) else d.rate end as rate,
        journal.own_amount * r.amount / nullif(sum(r.amount) over (partition by r.document, d.currency), 0) as posted,
        r.amount * coalesce(paid_in.rate, 1) / nullif(d.rate, 0) as worth
    from records as r
    left join documents as d on r.side = d.side and r.settles = d.document
    left join journal on r.document = journal.document and d.currency = journal.currency
    left join {{ ref('int_latest_rates') }} as paid_in on r.currency = paid_in.currency
    -- What was settled before the book starts is not among the documents still open then.
    where d.document is not null or r.date >= {{ first_day_of_book() }}
),

-- The journal is believed only as far as a change in the rate can explain it.
converted as (
    select
        source, side, record_no, document, date, settles, party, original,
        total as document_total,
        coalesce(is_live, true) as is_live,
        coalesce(document_currency, currency, {{ company('base_currency') }}) as currency,
        rate,
        case
            when coalesce(currency = document_currency, true) then amount
            else round(case
                when abs(posted - worth) > abs(worth) * {{ rule_at_period_end('exchange_tolerance_percent') }} / 100
                    then worth
                else coalesce(posted, worth)
            end, {{ minor_units_of('document_currency') }})
        end as amount
    from readings
),

banked as (
    select document, currency, min(rate) as rate from {{ ref('int_unsettled_money') }}
    where currency <> {{ company('base_currency') }}
    group by document, currency
)

select
    c.*,
    -- One rate per voucher, at which its foreign lines and its records can both be valued.
    coalesce(banked.rate, sum(c.amount * c.rate) over voucher / nullif(sum(c.amount) over voucher, 0)) as voucher_rate
from converted as c
left join banked on c.document = banked.document and c.currency = banked.currency
window voucher as (partition by c.document, c.currency)
