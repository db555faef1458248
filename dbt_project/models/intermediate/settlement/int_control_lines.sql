with lines as materialized (
    select
        p.entry_no, p.entry, p.date, p.party, p.document, p.currency, p.is_opening,
        case a.role when 'ap_control' then 'payable' when 'ar_control' then 'receivable' end as side,
        case a.role when 'ap_control' then -p.amount else p.amount end as amount,
        case a.role when 'ap_control' then -p.own_amount else p.own_amount end as own_amount
    from {{ ref('int_unsettled_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where {{ has_role('ap_control ar_control bank cash loans', 'p.account') }}
),

documents as materialized (
    select
        side, document, party, currency, total, base_total, date,
        currency <> {{ company('base_currency') }} as is_foreign
    from {{ ref('int_documents') }}
),

money as (
    select
        entry_no,
        min(document) as document,
        min(document) in (select s.document from {{ ref('int_unsettled_money') }} as s) as cites_settlement
    from lines
    where side is null
    group by entry_no
),

-- Some books cite the bill on the line that pays it. That line belongs to the payment.
cited as (
    select
        lines.*,
        case
            when paid.document is null or money.entry_no is null then lines.document
            -- A payment may have the same number as a bill.
            when money.document <> lines.document or money.cites_settlement then money.document
        end as recorded_document,
        bool_or(lines.own_amount <> 0 and lines.currency <> {{ company('base_currency') }})
            over (partition by lines.side) as states_foreign_amounts
    from lines
    left join money on lines.entry_no = money.entry_no
    left join (select distinct side, document from documents where total > 0) as paid
        on lines.side = paid.side and lines.document = paid.document and lines.amount < 0
    where lines.side is not null
),

settlement_rates as (
    select document, currency, min(rate) as rate from {{ ref('int_unsettled_money') }}
    where currency <> {{ company('base_currency') }}
    group by document, currency
    union
    select document, currency, voucher_rate from {{ ref('int_indirect_settlements') }}
    where currency <> {{ company('base_currency') }}
),

opening_rates as (
    select side, party, currency, sum(base_total) / nullif(sum(total), 0) as rate from documents
    where is_foreign and date < (select start.carried_before from {{ ref('int_book_start') }} as start)
    group by side, party, currency
),

-- Only a foreign debt can be revalued. A line with no party may be anyone's.
foreign_parties as (
    select distinct side, unnest(array[party, '']) as party from documents where is_foreign
)

select
    c.side, c.entry_no, c.entry, c.date, c.party, c.is_opening,
    c.recorded_document as document,
    -- A foreign debt is settled, and brought in, at whatever it was carried at. Its foreign
    -- amount is what must agree, so that is valued at the record's own rate.
    coalesce(
        {{ in_base('nullif(c.own_amount, 0) * coalesce(o.rate, s.rate)') }}, c.amount
    ) as amount
from cited as c
left join settlement_rates as s on c.recorded_document = s.document and c.currency = s.currency
left join opening_rates as o
    on c.is_opening and c.side = o.side and c.party = o.party and c.currency = o.currency
left join {{ ref('int_revaluations') }} as r on c.entry_no = r.entry_no
left join foreign_parties as f on c.side = f.side and coalesce(c.party, '') = f.party
-- A revaluation moves no foreign amount, and has no document of its own.
where c.is_opening or not (
    (c.own_amount = 0 and c.states_foreign_amounts)
    or (r.entry_no is not null and f.side is not null and c.currency = {{ company('base_currency') }})
)
