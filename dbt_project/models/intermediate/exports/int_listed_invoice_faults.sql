with invoices as materialized (
    select * from {{ ref('int_listed_invoices') }}
),

rates as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rate'
),

vouchers as materialized (
    select min(number) as first_entry, max(number) as entry, amount, count(*) as copies
    from {{ ref('int_vat_list_items') }}
    where in_journal and tie = 'purchase_vat_list vat'
    group by amount
),

computed as (
    select
        *,
        {{ in_base('net * coalesce(vat_rate, 0) / 100') }} as computed_vat,
        -- The seller may have rounded each line, where the list prints one.
        (row_count + 9) * {{ rule_at_period_end('vat_rounding_minor_units') }} * {{ one_unit() }} as tolerance,
        -- A return keeps its original's rate.
        array(
            select r.value from rates as r
            where r.in_force @> coalesce(invoice_date, day) or (net < 0 and r.in_force @> day - 366)
        ) as in_force
    from invoices
    where net is not null and (net <> 0 or vat_rate is null)
),

arithmetic as (
    select
        *,
        case
            when other_rate and vat_rate is null then case
                when abs(vat) > abs(net) * (select max(rate) from unnest(in_force) as rate) / 100 + tolerance and net <> 0
                    then 'listed_vat_too_high'
            end
            when abs(vat - computed_vat) > tolerance then 'listed_vat_differs'
            when not other_rate and vat_rate <> all(in_force) and cardinality(in_force) > 0
                then 'listed_rate_not_in_force'
        end as cause
    from computed
),

bills as materialized (
    select
        company, number, invoice, invoice_date, document, min(party) as party, min(tax_code) as tax_code,
        sum(net) as net, sum(vat) as vat, min(copies) as copies, min(day) as day,
        sum(vat) filter (where not is_unclaimed) as claimed
    from invoices
    where report = 'purchase_vat_list'
    group by company, number, invoice, invoice_date, document
),

earlier as (
    select distinct
        {{ company_tax_code('tax_code') }} as company, {{ invoice_number('number') }} as number, invoice_date,
        sum(vat) as vat
    from {{ report_rows('vat_lines') }} as lines
    where report = 'purchase_vat_list' and date < (
        select min(lists.from_date) from {{ ref('stg_reports') }} as lists where lists.report = 'purchase_vat_list'
    )
    group by 1, 2, 3, from_date, date, filter
),

repeats as (
    select
        bills.*, coalesce(bills.document, vouchers.entry) as entry,
        case
            when bills.number is null or bills.vat <= 0 then 0
            when earlier.number is not null or row_number() over same_bill > 1 then bills.net + bills.vat
            -- Equal rows may be the lines of one invoice, unless two vouchers booked them.
            when bills.document is null and bills.copies > 1 and vouchers.copies > 1
                then (bills.net + bills.vat) * (bills.copies - 1) / bills.copies
            else 0
        end as repeated
    from bills
    left join earlier
        on (bills.company, bills.number, bills.invoice_date, bills.vat)
            = (earlier.company, earlier.number, earlier.invoice_date, earlier.vat)
    left join vouchers on bills.vat / bills.copies = vouchers.amount
    window same_bill as (
        partition by coalesce(bills.company, bills.party), bills.number, bills.vat order by bills.day, bills.document
    )
),

codes as (
    select
        *,
        {{ is_valid_tax_code("translate(tax_code, ' .-', '')") }}
        or company in (select listed.who from {{ ref('stg_portal_invoices') }} as listed) is true as is_valid
    from bills
    -- Import VAT has a declaration's number, and no seller's tax code.
    where claimed > 0 and (tax_code is not null or number is not null)
)

select
    array[case report when 'sales_vat_list' then 'VAT-INTEGRITY-OUT' else 'VAT-INTEGRITY-IN' end] as feeds,
    coalesce(document, invoice) as ref, document as entry, report, invoice, party, tax_code, net,
    coalesce(vat_rate, 0) as vat_rate, vat as recorded, computed_vat as expected,
    case
        when cause = 'listed_vat_differs' then vat - computed_vat
        when cause is not null then coalesce(nullif(vat, 0), net)
        else 0
    end as difference,
    0 as amount, cause, null as doubt
from arithmetic
union all
select
    array['DUPLICATE-BILL'] as feeds, coalesce(entry, invoice) as ref, entry, 'purchase_vat_list' as report, invoice,
    party, tax_code, net, null as vat_rate, vat as recorded, null as expected, coalesce(repeated, vat) as difference,
    0 as amount, 'listed_twice' as cause, null as doubt
from repeats
union all
select
    array['VAT-TAX-CODE', 'VAT-NONDEDUCTIBLE'] as feeds, coalesce(document, invoice) as ref, document as entry,
    'purchase_vat_list' as report, invoice, party, tax_code, net, null as vat_rate, claimed as recorded,
    0 as expected, barred as difference, barred as amount,
    case when barred = 0 then null when tax_code is null then 'listed_without_code' else 'listed_code_invalid' end
        as cause,
    case when is_unreadable then 'codes_unreadable' end as doubt
from (
    select *, case when is_valid or is_unreadable then 0 else claimed end as barred
    from (
        select *, count(*) over () > 3 and avg(is_valid::integer) over () < 0.5 as is_unreadable from codes
    ) as counted
) as judged
