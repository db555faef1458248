with {{ journal_norms() }},

thresholds as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_cash_threshold'
),

rates as materialized (
    select array_agg(distinct value) as known, max(value) as top from {{ ref('stg_rules') }}
    where rule = 'vat_rate' and value > 0
),

vouchers as not materialized (select * from {{ ref('int_journal_vouchers') }} where {{ within_a_year('date') }}),

claims as materialized (
    select
        i.*,
        row_number() over (order by i.date, i.entry_no, i.document) as id,
        -- The voucher may also pay for things with no invoice. Its VAT then gives the least total.
        case
            when i.net between i.vat * 100 / (select top from rates) and i.vat * 100 / (select top - 2 from rates)
                or exists (
                    select from unnest((select known from rates)) as rate
                    where abs(i.net * rate / 100 - i.vat) <= {{ norm('rounding') }}
                ) then i.net + i.vat
            else {{ in_base('i.vat + i.vat * 100 / (select top from rates)') }}
        end as total,
        (select max(part) from unnest(i.vat_parts) as part) as largest_vat
    from {{ ref('int_journal_invoices') }} as i
    where i.side = 'purchase' and i.vat > 0 and i.base_parts is not null and not i.has_other_base
),

-- A bill on credit is paid in cash by a voucher that cites it, or that pays just its total.
payments as materialized (
    select entry_no, entry, date, party, document, least(payable, -cash) as amount
    from vouchers
    where payable > 0 and cash < 0 and party is not null
),

paid_by_bank as (
    select distinct party, payable as amount from vouchers where payable > 0 and money < cash
),

candidates as (
    select c.id, c.owed, c.date as billed_on, p.* from claims as c
    inner join payments as p on c.party = p.party and c.document = p.document
    where c.owed > 0
    union all
    select c.id, c.owed, c.date as billed_on, p.* from claims as c
    inner join payments as p on c.party = p.party and c.owed = p.amount and c.date <= p.date
    left join paid_by_bank on c.party = paid_by_bank.party and c.owed = paid_by_bank.amount
    where paid_by_bank.party is null
),

paid_later as (
    select id, max(entry) as paid_by, max(date) as paid_on, least(sum(amount) / min(owed), 1) as cash_share
    from (select distinct on (entry_no) * from candidates order by entry_no asc, billed_on desc, id asc) as chosen
    group by id
),

-- The party of a cash voucher is often the employee who did the shopping.
parties as (
    select party, bool_or(is_supplier) as is_supplier, bool_or(not is_supplier) as is_employee
    from (
        select party, true as is_supplier from {{ ref('int_debt_months') }} where class = 'ap_control'
        union all
        select party, false as is_supplier from {{ postings_on('staff_advances wages_payable') }} as p
    ) as named
    group by party
),

withdrawn as (
    select -vat_input as vat, count(*) as times, max(date) as last_date from vouchers
    where vat_input < 0 and vat_output = 0 and money >= 0
    group by vat_input
),

paid as (
    select
        c.id, c.entry_no, c.entry, c.party, c.date, c.invoice_date, c.total, c.vat,
        paid_later.paid_by, coalesce(paid_later.paid_on, c.date) as paid_on,
        least(c.cash_share + coalesce(paid_later.cash_share, 0), 1) as cash_share,
        {{ rule_on('thresholds', 'c.invoice_date') }} as threshold,
        -- Several lines of VAT with no invoice number may be several small invoices.
        case when c.document is null then c.total * c.largest_vat / c.vat else c.total end as one_invoice,
        parties.is_supplier is true or (
            c.party is not null and parties.is_employee is not true and cardinality(c.vat_parts) = 1
            and count(*) over (partition by c.entry_no) = 1
        ) as names_its_seller
    from claims as c
    left join paid_later on c.id = paid_later.id
    left join parties on c.party = parties.party
),

days as (
    select
        *,
        case
            when names_its_seller then sum(total) over (partition by party, invoice_date, names_its_seller)
            else one_invoice
        end as day_total,
        row_number() over (partition by vat, cash_share > 0 order by total desc, id desc) as nth
    from paid
),

judged as (
    select
        days.*,
        days.day_total >= days.threshold and days.cash_share > 0 and withdrawn.vat is null as is_barred
    from days
    left join withdrawn
        on
            {{ in_base('days.vat * days.cash_share') }} = withdrawn.vat
            and days.nth <= withdrawn.times and days.date <= withdrawn.last_date
    where {{ under_review('days.date') }} or {{ under_review('days.paid_on') }}
)

select
    entry_no, entry as ref, entry, date,
    (array_agg(party order by is_barred desc, total desc))[1] as party,
    coalesce(sum(total) filter (where is_barred), sum(total)) as total,
    max(day_total) as day_total,
    min(threshold) as threshold,
    sum(vat) as claimed,
    {{ in_base('coalesce(sum(vat * cash_share) filter (where is_barred), 0)') }} as barred,
    max(paid_by) filter (where is_barred) as paid_by,
    coalesce(bool_or(is_barred and one_invoice >= threshold), false) as is_one_invoice,
    -- Withdrawing the VAT does not make the cost deductible.
    sum((total - case when is_barred then vat else 0 end) * cash_share) filter (where day_total >= threshold)
        as cash_cost
from judged
group by entry_no, entry, date
