with vouchers as (
    select max(number) as entry, amount, count(*) as copies
    from {{ ref('int_vat_list_items') }}
    where in_journal and tie = 'purchase_vat_list vat'
    group by amount
),

earlier_lines as (
    select
        {{ company_tax_code('tax_code') }} as company, {{ invoice_number('number') }} as number, invoice_date, vat,
        concat_ws(' ', from_date, date, filter) as list
    from {{ report_rows('vat_lines') }} as lines
    where report = 'purchase_vat_list' and date < (
        select min(lists.from_date) from {{ ref('stg_reports') }} as lists where lists.report = 'purchase_vat_list'
    )
),

earlier as (
    select distinct
        company, number, invoice_date, sum(vat) over (partition by company, number, invoice_date, list) as vat
    from earlier_lines
)

select
    coalesce(bills.document, vouchers.entry, bills.invoice) as ref, coalesce(bills.document, vouchers.entry) as entry,
    bills.invoice, bills.party, 'listed_twice' as cause,
    case
        when bills.number is null or bills.vat <= 0 then 0
        when earlier.number is not null or row_number() over same_bill > 1 then bills.net + bills.vat
        -- Equal rows may be the lines of one invoice, unless two vouchers booked them.
        when bills.document is null and bills.copies > 1 and vouchers.copies > 1
            then (bills.net + bills.vat) * (bills.copies - 1) / bills.copies
        else 0
    end as difference
from {{ ref('int_listed_bills') }} as bills
left join earlier
    on bills.company = earlier.company and bills.number = earlier.number
        and bills.invoice_date = earlier.invoice_date and bills.vat = earlier.vat
left join vouchers on bills.vat / bills.copies = vouchers.amount
window same_bill as (
    partition by coalesce(bills.company, bills.party), bills.number, bills.vat order by bills.day, bills.document
)
