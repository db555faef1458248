with vouchers as materialized (
    select
        entry_no, cites_on_every_line, cash, amount,
        case when vat_input <> 0 or (vat_output = 0 and goods_sales = 0) then 'purchase' else 'sale' end as side
    from {{ ref('int_journal_vouchers') }}
    where
        (vat_input = 0 or vat_output = 0) and not is_closing and {{ is_open('date') }}
        and (vat_input <> 0 or vat_output * income > 0 or goods_sales <> 0 or (payable <> 0 and money = 0))
),

lines as (
    select
        p.entry_no, p.line_no, p.entry, p.date, p.party, p.document, p.memo, p.account, a.role, a.class, v.side,
        case when v.cites_on_every_line then p.document end as part,
        case v.side when 'purchase' then p.amount else -p.amount end as amount,
        a.role in ('vat_input', 'vat_output') as is_vat,
        case v.side
            when 'sale' then a.type = 'income'
            else a.type in ('asset', 'expense') and a.class <> 'other_receivable'
                and a.role not in ('vat_input', 'bank', 'cash', 'staff_advances', 'ar_control')
        end as is_goods,
        v.side = 'sale' and a.type = 'expense' and a.role <> 'cogs' as is_given_away,
        least(greatest(-v.cash / nullif(v.amount, 0), 0), 1) as cash_share
    from {{ ref('int_postings') }} as p
    inner join vouchers as v on p.entry_no = v.entry_no
    inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
    -- A sale may carry its own cost, which is no part of the invoice.
    where
        (v.side = 'purchase' or (a.role not in ('cogs', 'inventory', 'wip') and a.class <> 'goods'))
        and {{ is_open('p.date') }}
    order by p.entry_no, p.line_no
),

invoices as (
    select
        entry_no, part, side, min(entry) as entry, min(date) as date, min(memo) as memo,
        case when min(document) = max(document) then min(document) end as document,
        coalesce(
            min(party) filter (where role in ('ap_control', 'ar_control')),
            min(party) filter (where is_vat), min(party)
        ) as party,
        coalesce(sum(amount) filter (where is_vat), 0) as vat,
        coalesce(sum(amount) filter (where is_goods), 0) as net,
        coalesce(-sum(amount) filter (where role in ('ap_control', 'ar_control') and amount < 0), 0) as owed,
        min(cash_share) as cash_share,
        array_agg(amount order by line_no) filter (where is_vat and amount <> 0) as vat_parts,
        array_agg(amount order by line_no) filter (where not is_vat and amount > 0) as raised,
        array_agg(amount order by line_no) filter (where not is_vat and amount < 0) as lowered,
        bool_or(is_given_away or (side = 'purchase' and (class = 'other_tax' or role = 'fct_payable')))
            as has_other_base,
        sum(hashtext(account) * amount) as signature
    from lines
    group by entry_no, part, side
)

select
    i.entry_no, i.entry, i.date, i.side, i.document, i.party, i.memo, i.vat, i.net, i.owed, i.cash_share,
    i.vat_parts, i.has_other_base, i.signature,
    coalesce(entries.document_date, i.date) as invoice_date,
    -- Whatever is on the VAT's side may be its base, such as an accrual that the bill uses up.
    case when i.vat < 0 then i.lowered else i.raised end as base_parts
from invoices as i
inner join {{ source('ledger', 'journal_entries') }} as entries on i.entry_no = entries.entry_no
where {{ in_scope('entries.org') }} and {{ is_open('entries.entry_date') }} and (i.vat <> 0 or i.net <> 0)
