{% set paying = "part in ('money', 'funds', 'tax', 'accrual', 'other_control')" %}

with sums as (
    select
        side, entry_no, entry, date, document,
        coalesce(
            min(party) filter (where part = 'control'), min(party) filter (where part = 'vat'), min(party)
        ) as party,
        coalesce(min(party) filter (where part = 'control') <> max(party) filter (where part = 'control'), false)
            as has_several_parties,
        {% for part in ['goods', 'vat', 'control', 'money', 'unrelated'] %}
            coalesce(sum(amount) filter (where part = '{{ part }}'), 0) as {{ part }},
        {% endfor %}
        -sum(amount) filter (where part = 'control' and amount < 0) as debt_raised,
        -sum(amount) filter (where part = 'control' and amount > 0) as debt_lowered,
        -sum(amount) filter (where {{ paying }} and amount < 0) as paid,
        -sum(amount) filter (where {{ paying }} and amount > 0) as refunded,
        coalesce(-sum(amount) filter (where part = 'tax' and amount < 0), 0) as tax_owed,
        bool_or(part in ('tax', 'accrual') and amount > 0) as uses_a_provision,
        bool_or(part = 'other_control') as touches_other_side,
        coalesce(sum(amount) filter (where role = 'sales'), 0) as revenue,
        bool_or(role = 'bank') is true as is_banked,
        sum(amount) = 0 as is_whole,
        min(foreign_currency) as currency,
        coalesce(
            -sum(own_amount) filter (where part = 'control' and foreign_currency is not null),
            -sum(own_amount) filter (where part = 'money' and foreign_currency is not null)
        ) as own_total,
        array_agg(amount) filter (where part = 'vat') as vat_parts,
        array_agg(amount) filter (where part = 'goods') as goods_parts,
        array_agg(-amount) filter (where part = 'control') as control_parts
    from {{ ref('int_portal_lines') }}
    group by side, entry_no, entry, date, document, own_party
),

shapes as (
    select
        *,
        goods + vat as charged,
        -- A payment cites the invoice again, perhaps with a bank fee or an exchange difference.
        control * money < 0 or control * (goods + vat) > 0 as settles,
        case when goods + vat < 0 then debt_lowered else debt_raised end as debt,
        case when goods + vat < 0 then refunded else paid end as funded,
        goods = 0 and vat = 0 and control = 0 and money < 0 and uses_a_provision as is_spent_from_a_fund
    from sums
),

candidates as (
    select
        *,
        not settles and debt is not null as on_control,
        case when settles then charged else coalesce(debt, funded, 0) end as owed,
        not settles and not touches_other_side and not is_spent_from_a_fund as cites_its_own
    from shapes
    where
        vat <> 0 or (goods <> 0 and goods + unrelated <> 0) or is_spent_from_a_fund
        or (debt_raised > 0 and money = 0)
),

totalled as materialized (
    select
        *,
        case when (on_control or goods = 0) and abs(owed) > abs(charged) then owed else charged end as total,
        case when cites_its_own then {{ invoice_serial('document') }} end as serial,
        case when cites_its_own then {{ invoice_number('document') }} end as number
    from candidates
)

select
    t.side, t.entry_no, t.entry, t.document, t.date, t.serial, t.number, t.charged, t.owed, t.total,
    t.currency, t.on_control, t.is_banked, t.vat_parts,
    coalesce(entries.document_date, t.date) as dated,
    case when t.cites_its_own and not t.has_several_parties then t.party end as party,
    -- Where only some lines cite the invoice, its VAT may be on the others.
    case when t.is_whole or t.vat <> 0 then t.vat end as vat,
    case when t.cites_its_own then t.own_total end as own_total,
    case when t.on_control then t.control_parts else t.goods_parts end as parts,
    t.side = 'sale' and t.revenue > 0 and (t.on_control or t.money < 0) and t.is_whole as is_revenue,
    case
        when t.vat = 0 then t.serial is not null and t.goods > 0
        when t.document is null and not t.is_whole then false
        -- Import VAT and contractor tax are owed to the state. A purchase is over 8 times its VAT.
        when t.tax_owed between t.vat and 8 * t.vat then false
        when t.side = 'purchase' and t.currency is not null and t.number is null and not t.settles then false
        when t.goods * t.vat > 0 then true
        -- An offset, a refund, a payment to the tax office, or a claim that was withdrawn.
        when t.vat < 0 or t.total = 0 then false
        else t.on_control or t.number is not null or t.total > 8 * t.vat or (t.side = 'sale' and t.unrelated < 0)
    end as needs_invoice
from totalled as t
inner join {{ source('ledger', 'journal_entries') }} as entries on t.entry_no = entries.entry_no
where {{ in_scope('entries.org') }} and {{ is_open('entries.entry_date') }}
