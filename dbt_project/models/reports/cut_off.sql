{% set days = rule_at_period_end('cut_off_days') ~ '::integer' %}
{% set reach = rule_at_period_end('cut_off_search_days') ~ '::integer' %}

with lines as materialized (
    select l.entry_no, l.entry, l.date, l.party, l.document, l.memo, l.amount, a.role, a.type, a.class
    from {{ ref('stg_lines') }} as l
    inner join {{ ref('int_journal_accounts') }} as a on l.account = a.code
    where
        l.date between {{ period_end() }} - {{ reach }} and {{ period_end() }} + {{ reach }}
        and l.entry_no not in (select unnest(start.opening_entries) from {{ ref('int_book_start') }} as start)
),

sums as (
    select
        entry_no, min(entry) as entry, min(date) as date, min(party) as party, min(memo) as memo,
        -sum(amount) filter (where role in ('sales', 'sales_deductions')) as sale,
        coalesce(sum(amount) filter (
            where type in ('asset', 'expense') and class <> 'finance_cost' and role not in (
                'bank', 'cash', 'clearing', 'vat_input', 'ar_control', 'staff_advances',
                'fx_difference', 'fx_unrealised'
            )
        ), 0) as cost,
        -- A bill for goods that came in earlier only moves their debt.
        case when bool_or(role = 'ap_control' and amount < 0) and bool_or(role in ('vat_input', 'grni'))
            then coalesce(sum(amount) filter (where role in ('grni', 'ap_control') and amount > 0), 0) else 0
        end as billed,
        bool_or(role in ('vat_input', 'grni'))
        or (bool_or(role = 'ap_control') and not bool_or(role in ('bank', 'cash'))) as is_purchase
    from lines
    group by entry_no
    having not bool_or(role in ('result_clearing', 'retained_earnings'))
),

vouchers as materialized (
    select
        entry_no, entry, date, party, memo, coalesce(nullif(sale, 0), cost + billed) as amount,
        case when sale <> 0 then 'sale' else 'purchase' end as side
    from sums
    where sale <> 0 or (is_purchase and cost + billed <> 0)
),

-- Other records know a voucher by its own number, or by a document that it cites.
numbers as materialized (
    select distinct v.entry_no, v.side, v.date, cited.document
    from vouchers as v
    inner join lines as l on v.entry_no = l.entry_no
    cross join lateral (values (l.entry), (l.document)) as cited (document)
),

invoices as (
    select document, {{ portal_side('side') }} as side, number, date, date as booked_on
    from {{ ref('stg_trade_rows') }}
    union all
    select
        document, case report when 'sales_vat_list' then 'sale' else 'purchase' end as side, number,
        invoice_date as date, coalesce(posted_on, invoice_date) as booked_on
    from {{ current_rows('vat_lines') }} as listed
),

receipts as materialized (
    select distinct document, date from {{ current_rows('goods_receipts') }} as receipts
),

deliveries as (
    select document, case kind when 'sale' then 'sale' else 'purchase' end as side, date, false as is_accrued
    from {{ current_rows('stock_moves') }} as moves
    where kind in ('sale', 'purchase')
    union all
    select document, 'purchase' as side, date, false as is_accrued from receipts
    union all
    -- Goods that were booked when they came in are in the right period, whenever their bill is.
    select
        billed.document, 'purchase' as side, receipts.date,
        (receipts.document, receipts.date > {{ period_end() }}) in (
            select n.document, n.date > {{ period_end() }} as is_after from numbers as n
        ) is true as is_accrued
    from {{ current_rows('bill_lines') }} as billed
    inner join receipts on billed.goods_receipt = receipts.document
    union all
    select
        document, case when quantity_out <> 0 then 'sale' else 'purchase' end as side, posted_on as date,
        false as is_accrued
    from {{ current_rows('stock_lines') }} as listed
),

-- A number may come round again, so the nearest record of that number is taken.
invoiced as (
    select distinct on (n.entry_no) n.entry_no, i.number, i.date
    from numbers as n
    inner join invoices as i on n.document = i.document and n.side = i.side
    order by n.entry_no asc, abs(i.booked_on - n.date) asc, i.date asc
),

delivered as (
    select distinct on (n.entry_no) n.entry_no, d.date, d.is_accrued
    from numbers as n
    inner join deliveries as d on n.document = d.document and n.side = d.side
    order by n.entry_no asc, abs(d.date - n.date) asc, d.date asc
),

dated as (
    select
        v.*, invoiced.number, delivered.date as delivered_on, delivered.is_accrued,
        v.date > {{ period_end() }} as is_after,
        -- A journal gives every voucher a document date, which says something only where it differs.
        coalesce(invoiced.date, nullif(entries.document_date, v.date)) as invoiced_on
    from vouchers as v
    inner join {{ source('ledger', 'journal_entries') }} as entries on v.entry_no = entries.entry_no
    left join invoiced on v.entry_no = invoiced.entry_no
    left join delivered on v.entry_no = delivered.entry_no
    where {{ in_scope('entries.org') }}
),

judged as (
    select
        *,
        case
            when (delivered_on > {{ period_end() }}) <> is_after and not is_accrued then 'delivery'
            when (invoiced_on > {{ period_end() }}) <> is_after then 'invoice'
        end as across
    from dated
)

-- With no voucher to list, one row still gives the days that were searched.
select
    days.first_day, days.last_day, j.side, j.is_after, j.date, j.entry, j.party, j.memo, j.number, j.invoiced_on,
    j.delivered_on, j.across, {{ in_base('j.amount') }} as amount
from (select {{ period_end() }} - {{ days }} + 1 as first_day, {{ period_end() }} + {{ days }} as last_day) as days
left join judged as j on j.date between days.first_day and days.last_day or j.across is not null
