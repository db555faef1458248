with lists as materialized (
    select report, min(first_day) as first_day
    from {{ ref('stg_reports') }}
    where report like '%vat_list'
    group by report
),

vouchers as materialized (
    select
        p.entry_no,
        bool_or(a.role in ('ar_control', 'ap_control', 'cash', 'bank', 'staff_advances')) is true as has_payer,
        bool_or(a.role = 'vat_output') is true as has_vat,
        bool_or(a.role in ('result_clearing', 'retained_earnings')) is true
        or bool_and(a.type not in ('asset', 'liability')) as is_transfer
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where p.date >= (select min(lists.first_day) from lists) and not p.is_opening
    group by p.entry_no
),

booked as (
    select
        lists.report, 'vat' as measure, l.entry_no, l.entry, l.date, l.document, l.amount,
        -- A claim that is withdrawn has no invoice.
        l.role = 'vat_input' and l.amount < 0 and not vouchers.has_payer as is_optional
    from {{ ref('int_vat_lines') }} as l
    inner join lists on l.role = case lists.report when 'sales_vat_list' then 'vat_output' else 'vat_input' end
    inner join vouchers on l.entry_no = vouchers.entry_no
    where l.date >= lists.first_day and l.amount <> 0
    union all
    select
        lists.report, 'net' as measure, p.entry_no, p.entry, p.date, p.document, -p.amount as amount,
        coalesce(a.role, '') not in ('sales', 'sales_deductions') as is_optional
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    inner join vouchers on p.entry_no = vouchers.entry_no
    inner join lists on lists.report = 'sales_vat_list' and p.date >= lists.first_day
    where
        p.date >= (select min(others.first_day) from lists as others)
        and (a.role in ('sales', 'sales_deductions', 'other_income')
            or (a.statutory_code ~ '^3387' and vouchers.has_vat))
        and not vouchers.is_transfer and (vouchers.has_payer or vouchers.has_vat)
),

-- A gift is invoiced for its VAT, and brings no revenue.
gifts as (
    select booked.date, sum(booked.amount) as vat from booked
    inner join vouchers on booked.entry_no = vouchers.entry_no
    where booked.report = 'sales_vat_list' and not vouchers.has_payer
    group by booked.entry_no, booked.date
    having bool_and(booked.measure = 'vat')
),

invoices as (
    select
        report, document, number, day, invoice || ', ' || min(party) as subject, sum(net) as net,
        sum(vat) as vat, bool_or(may_be_later or (is_unclaimed and report = 'purchase_vat_list')) as is_optional
    from {{ ref('int_listed_invoices') }}
    group by report, document, serial, number, invoice, company, day
)

select
    report || ' ' || measure as tie, true as in_journal, entry_no, entry as number,
    {{ invoice_number('document') }} as invoice, date, sum(amount) as amount, 0 as tolerance,
    bool_and(is_optional) as is_optional, null as subject
from booked
group by report, measure, entry_no, entry, document, date
having sum(amount) <> 0
union all
select
    report || ' ' || figure.measure as tie, false as in_journal, null as entry_no, document as number,
    number as invoice, day as date, figure.amount,
    -- An export may be booked at another day's rate.
    case
        when vat = 0 then abs(net) * {{ rule_at_period_end('portal_rate_tolerance_percent') }} / 100
        else {{ rule_at_period_end('vat_rounding_minor_units') }} * {{ one_unit() }}
    end as tolerance,
    is_optional or (figure.measure = 'net' and (day, vat) in (select gifts.date, gifts.vat from gifts)) as is_optional,
    subject
from invoices
cross join lateral (values ('vat', vat), ('net', net)) as figure (measure, amount)
where figure.amount <> 0 and (figure.measure = 'vat' or report = 'sales_vat_list')
