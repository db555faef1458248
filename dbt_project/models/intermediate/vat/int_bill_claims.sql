with thresholds as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_cash_threshold'
),

paid as (
    select document, party, sum(settled) as paid, sum(settled * cash_share) as in_cash
    from {{ ref('int_allocations') }}
    where side = 'payable' and settlement_side = 'payable'
    group by document, party
),

documents as materialized (
    select * from {{ ref('int_documents') }} where side = 'payable' and is_live
),

credited as (
    select original, party, -sum(total) as credited from documents
    where original is not null
    group by original, party
),

-- A voucher that cites no bill is known by its date and its VAT.
uncited as materialized (
    select date, input_vat, party, avg(cash_paid) as cash_paid from {{ ref('int_vat_vouchers') }}
    group by date, input_vat, party
),

-- Settled bills still count towards their seller's day.
settled_days as (
    select coalesce(parties.tax_code, bills.party) as seller, bills.date, sum(greatest(bills.total, 0)) as total
    from (
        select party, min(date) as date, sum(total) as total from {{ ref('stg_trade_rows') }}
        where
            source = 'bills' and not {{ is_unsettled('document') }}
            and date in (select listed.date from documents as listed where listed.source = 'bills')
        group by document, party
    ) as bills
    left join {{ ref('stg_parties') }} as parties on bills.party = parties.party
    group by coalesce(parties.tax_code, bills.party), bills.date
),

posted as (
    select
        d.*,
        cited.document is not null as is_cited,
        coalesce(cited.input_vat, 0) + coalesce(named.input_vat, unnamed.input_vat, 0) as posted_vat,
        greatest(cited.cash_paid, coalesce(named.cash_paid, unnamed.cash_paid)) as cash_paid
    from documents as d
    left join {{ ref('int_cited_documents') }} as cited on d.document = cited.document
    {% for voucher, party in [('named', 'd.party = named.party'), ('unnamed', 'unnamed.party is null')] %}
        left join uncited as {{ voucher }}
            on
                d.date = {{ voucher }}.date and {{ in_base('d.base_vat') }} = {{ voucher }}.input_vat
                and {{ party }} and coalesce(cited.input_vat, 0) <= 0
    {% endfor %}
    where d.source = 'bills'
)

select
    d.document, d.party, d.date, d.due_date, d.base_total, d.base_vat, d.base_deductible_vat,
    parties.tax_code,
    {{ is_valid_tax_code('parties.tax_code') }} as has_valid_tax_code,
    -- One seller's bills of one day are one purchase.
    sum(greatest(d.base_total, 0))
        over (partition by coalesce(parties.tax_code, d.party, d.document), d.date)
    + coalesce(settled_days.total, 0) as day_total,
    {{ rule_on('thresholds', 'd.date') }} as threshold,
    least(1, greatest(
        0, paid.in_cash / nullif(d.total, 0), d.cash_paid / nullif(d.base_total, 0)
    )) as cash_share,
    least(1, greatest(
        0, 1 - (coalesce(paid.paid, 0) + coalesce(credited.credited, 0)) / nullif(d.total, 0)
    )) as unpaid_share,
    -- The ledger says what is claimed. Where it does not cite the bill, the bill does.
    case
        when d.is_cited and {{ is_kept('role:vat_input') }}
            then d.posted_vat * d.base_vat / nullif(sum(d.base_vat) over (partition by d.document), 0)
        else d.base_deductible_vat
    end as claimed
from posted as d
left join {{ ref('stg_parties') }} as parties on d.party = parties.party
left join paid on d.document = paid.document and d.party = paid.party
left join credited on d.document = credited.original and d.party = credited.party
left join settled_days on coalesce(parties.tax_code, d.party) = settled_days.seller and d.date = settled_days.date
