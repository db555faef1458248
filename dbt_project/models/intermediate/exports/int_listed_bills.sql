select
    company, number, invoice, invoice_date, document, min(party) as party, min(tax_code) as tax_code,
    coalesce(sum(net), 0) as net, sum(vat) as vat, min(copies) as copies, min(day) as day,
    sum(vat) filter (where not is_unclaimed) as claimed
from {{ ref('int_listed_invoices') }}
where report = 'purchase_vat_list'
group by company, number, invoice, invoice_date, document
