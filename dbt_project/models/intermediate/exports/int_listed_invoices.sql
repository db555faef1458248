with listed as (
    select
        *,
        {{ company_tax_code('tax_code') }} as company,
        coalesce(posted_on, least(greatest(invoice_date, from_date), date)) as day,
        count(*) over (partition by report, tax_code, serial, number, document, description, net, vat) as twins,
        -- Under MISA a row that names no tax account is not claimed.
        account is null and count(account) over (partition by report) > 0 as is_unclaimed
    from {{ reported('vat_lines') }} as lines
)

select
    report, serial, document, invoice_date, day, company,
    min(tax_code) as tax_code,
    {{ invoice_number('number') }} as number,
    coalesce(number, document, min(name), 'none') as invoice,
    coalesce(min(name), min(tax_code), 'no party') as party,
    vat_rate, other_rate is true as other_rate, sum(net) as net, coalesce(sum(vat), 0) as vat,
    count(*) as row_count, min(twins) as copies, is_unclaimed,
    -- A list of the quarter does not say in which month a late invoice was claimed.
    date > {{ period_end() }} and posted_on is null as may_be_later
from listed
where day between first_day and {{ period_end() }}
group by
    report, serial, number, document, invoice_date, day, company, vat_rate, other_rate is true, is_unclaimed,
    date, posted_on, net < 0
