with listed as materialized (
    select
        case report when 'sales_vat_list' then 'sale' else 'purchase' end as side, report, company, number, invoice,
        invoice_date, min(document) as entry, min(party) as party, min(tax_code) as tax_code, sum(vat) as vat,
        sum(net + vat) as total
    from {{ ref('int_listed_invoices') }}
    where number is not null
    group by report, company, number, invoice, invoice_date
),

portal as materialized (
    select * from {{ ref('stg_portal_invoices') }} where not is_void and who ~ '^[0-9]+$'
),

-- The journal is tied to both lists by amount. That leaves a number or a tax code that was mis-keyed.
unknown as (
    select * from listed
    where company is not null and not exists (
        select 1 from portal
        where portal.side = listed.side and portal.who = listed.company and portal.number = listed.number
    )
),

found as (
    select
        unknown.report, unknown.invoice, unknown.company, min(portal.invoice) as issued,
        min(portal.counterparty) as counterparty
    from unknown
    inner join portal
        on unknown.side = portal.side and unknown.total = portal.total and unknown.invoice_date = portal.date
    where (unknown.company = portal.who or unknown.number = portal.number) and not exists (
        select 1 from listed
        where listed.side = portal.side and listed.company = portal.who and listed.number = portal.number
    )
    group by unknown.report, unknown.invoice, unknown.company
)

select
    coalesce(listed.entry, listed.invoice) as ref, listed.entry, report, invoice, listed.party, listed.tax_code,
    found.issued, found.counterparty, listed.vat as amount, (found.issued is not null)::integer as difference,
    'details_differ' as cause
from listed
left join found using (report, invoice, company)
