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

bills as (
    select
        d.document, d.party, d.date, d.due_date, d.base_total, d.base_vat, d.base_deductible_vat,
        parties.tax_code,
        {{ is_valid_tax_code('parties.tax_code') }} as has_valid_tax_code,
        -- One seller's bills of one day are one purchase.
        sum(greatest(d.base_total, 0))
            over (partition by coalesce(parties.tax_code, d.party, d.document), d.date) as day_total,
        {{ rule_on('thresholds', 'd.date') }} as threshold,
        least(1, greatest(
            0, paid.in_cash / nullif(d.total, 0), cited.cash_paid / nullif(d.base_total, 0)
        )) as cash_share,
        least(1, greatest(
            0, 1 - (coalesce(paid.paid, 0) + coalesce(credited.credited, 0)) / nullif(d.total, 0)
        )) as unpaid_share,
        -- The ledger says what is claimed. Where it does not cite the bill, the bill does.
        case
            when cited.document is not null and {{ is_kept('role:vat_input') }}
                then cited.input_vat * d.base_vat / nullif(sum(d.base_vat) over (partition by d.document), 0)
            else d.base_deductible_vat
        end as claimed
    from documents as d
    left join {{ ref('stg_parties') }} as parties on d.party = parties.party
    left join paid on d.document = paid.document and d.party = paid.party
    left join credited on d.document = credited.original and d.party = credited.party
    left join {{ ref('int_cited_documents') }} as cited on d.document = cited.document
    where d.source = 'bills'
),

barred as (
    select
        *,
        case when day_total >= threshold then base_vat * cash_share else 0 end as cash_vat,
        case
            when day_total >= threshold and due_date <= {{ period_end() }} and {{ is_kept('allocations') }}
                then base_vat * unpaid_share
            else 0
        end as overdue_vat,
        case
            when {{ is_kept('jurisdiction:VN') }} and {{ is_kept('tax_codes') }} and not has_valid_tax_code
                then base_vat
            else 0
        end as tax_code_vat
    from bills
)

select
    *,
    least(base_vat, greatest(cash_vat + overdue_vat, tax_code_vat)) as barred_vat
from barred
where base_vat > 0
