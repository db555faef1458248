{{ config(materialized='view') }}

with roles (side, role) as (values ('payable', 'vat_input'), ('receivable', 'vat_output')),

posted as materialized (
    select role, document, sum(amount) as amount from {{ ref('int_unsettled_vat') }}
    where not is_opening and document is not null group by role, document
),

-- A journal may post VAT in one voucher for the month, and then no note has its own.
itemised as (
    select distinct p.role from posted as p
    inner join {{ ref('int_vat_records') }} as r on (r.role, r.document) = (p.role, p.document)
),

-- VAT that was never claimed need not be given back.
unclaimed as (
    select document from {{ ref('int_input_vat') }} where barred_vat > 0 or base_deductible_vat < base_vat
),

due as (
    select r.role, r.document, sum(r.amount) as amount, sum(r.rounding) as rounding,
        r.role = 'vat_input' and bool_or(r.original in (select document from unclaimed)) as may_be_less
    from {{ ref('int_vat_records') }} as r
    where r.document in (select document from {{ ref('int_notes') }})
        and r.document in (select document from {{ ref('int_cited_documents') }})
        and r.role in (select role from itemised)
    group by r.role, r.document
)

select roles.side, due.document, coalesce(posted.amount, 0) as recorded, due.amount as expected,
    case
        when abs(coalesce(posted.amount, 0) - due.amount) <= due.rounding then 0
        when due.may_be_less and coalesce(posted.amount, 0) between symmetric 0 and due.amount then 0
        else coalesce(posted.amount, 0) - due.amount
    end as difference
from due
inner join roles on due.role = roles.role
left join posted on (posted.role, posted.document) = (due.role, due.document)
