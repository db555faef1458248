with kept as materialized (
    select {{ is_kept('invoices') }} as has_invoices, {{ is_kept('bills') }} as has_bills
),

vouchers as materialized (
    select * from {{ ref('int_return_vouchers') }}
),

documents as materialized (
    select side, vat_rate, direction * rate * net as net, direction * rate * vat as vat
    from {{ moves(ref('stg_trade_rows')) }} as trade_rows
    where {{ in_period('moved_on') }}
),

sales as (
    select net, vat, vat_rate, true as is_invoiced from documents
    where side = 'receivable' and (select kept.has_invoices from kept)
    union all
    select sales as net, output_vat as vat, null as vat_rate, false as is_invoiced from vouchers
    where not (select kept.has_invoices from kept)
),

rated as (
    select
        net, vat, is_invoiced,
        coalesce(vat_rate, case when vat <> 0 then coalesce(nullif(round(100 * vat / nullif(net, 0), 1), 0), -1) end)
            as rate
    from sales
),

sold as (
    select
        {% for name, figure, rule in [
            ('exempt', 'net', 'rate is null and is_invoiced'), ('untaxed', 'net', 'rate is null and not is_invoiced'),
            ('at_0', 'net', 'rate = 0'), ('at_5', 'net', 'rate = 5'), ('vat_5', 'vat', 'rate = 5'),
            ('at_8', 'net', 'rate = 8'), ('at_10', 'net', 'rate in (8, 10)'), ('vat_10', 'vat', 'rate in (8, 10)'),
            ('at_other', 'net', 'rate not in (0, 5, 8, 10)'), ('vat_other', 'vat', 'rate not in (5, 8, 10)'),
        ] %}
            {{ in_base('coalesce(sum(' ~ figure ~ ') filter (where ' ~ rule ~ '), 0)') }} as {{ name }},
        {% endfor %}
        bool_or(net is null) is true as lacks_rates
    from rated
),

booked as (
    select
        coalesce(sum(purchases), 0) as purchases,
        coalesce(sum(input_vat), 0) as input_vat,
        coalesce(sum(output_vat), 0) as output_vat
    from vouchers
),

billed as (
    select
        coalesce(sum(net), 0) as purchases,
        coalesce(sum(vat), 0) + (
            select coalesce(sum(r.amount), 0) from {{ ref('int_vat_records') }} as r
            where r.source in ('customs', 'contractor_tax') and {{ in_period('r.date') }}
        ) as input_vat,
        (select coalesce(sum(claims.amount), 0) from {{ ref('vat_input') }} as claims) as deductible,
        bool_or(net is null) is true as lacks_rates
    from documents
    where side = 'payable'
),

figures as (
    select
        kept.*, sold.*, credit.brought_forward,
        booked.input_vat as booked_input,
        booked.output_vat as booked_output,
        sold.lacks_rates or billed.lacks_rates as lacks_exchange_rates,
        sold.at_0 + sold.at_5 + sold.at_10 + sold.at_other as taxable,
        sold.vat_5 + sold.vat_10 + sold.vat_other as output_vat,
        case when kept.has_bills then billed.purchases else booked.purchases end as purchases,
        case when kept.has_bills then billed.input_vat else booked.input_vat end as input_vat,
        {{ in_base('case when kept.has_bills then billed.deductible else booked.input_vat end') }} as deductible
    from kept
    cross join sold
    cross join booked
    cross join billed
    cross join {{ ref('int_vat_credit') }} as credit
)

select
    form.form, form.position, form.line, form.level, form.name, form.name_en,
    f.has_invoices, f.has_bills, f.lacks_exchange_rates,
    {{ in_base('boxes.amount') }} as amount
from figures as f
cross join lateral (
    values
    ('22', f.brought_forward), ('23', f.purchases), ('24', f.input_vat), ('25', f.deductible),
    ('26', case when f.untaxed = 0 then f.exempt end), ('27', f.taxable), ('28', f.output_vat),
    ('29', case when f.untaxed = 0 then f.at_0 end),
    ('30', f.at_5), ('31', f.vat_5), ('32', f.at_10), ('33', f.vat_10),
    ('other_sales', f.at_other), ('other_vat', f.vat_other), ('untaxed_sales', f.untaxed),
    ('34', f.exempt + f.untaxed + f.taxable), ('35', f.output_vat), ('36', f.output_vat - f.deductible),
    ('40a', greatest(f.output_vat - f.deductible - f.brought_forward, 0)),
    ('41', greatest(f.brought_forward + f.deductible - f.output_vat, 0)),
    ('43', greatest(f.brought_forward + f.deductible - f.output_vat, 0)),
    ('reduced_sales', f.at_8),
    ('input_gap', f.booked_input - f.deductible), ('output_gap', f.booked_output - f.output_vat)
) as boxes (line, amount)
inner join {{ ref('form_lines') }} as form on boxes.line = form.line
where
    form.form = (select forms.vat_form from {{ ref('int_statement_forms') }} as forms)
    and (form.is_always_shown or boxes.amount <> 0)
