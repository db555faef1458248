{% set parts = {
    'cash': "role = 'cash'",
    'money': "role in ('bank', 'cash')",
    'vat_input': "role = 'vat_input'",
    'vat_output': "role = 'vat_output'",
    'payable': "role = 'ap_control'",
    'receivable': "role = 'ar_control'",
    'goods_sales': "class in ('goods_sales', 'sales')",
    'cogs': "role = 'cogs'",
    'goods': "class in ('goods', 'inventory')",
    'wip': "role = 'wip'",
    'depreciation': "role = 'accumulated_depreciation'",
    'prepaid': "role = 'prepaid'",
    'wages': "role = 'wages_payable'",
    'insurance': "role = 'insurance_payable'",
    'accrued': "role in ('accruals', 'interest_payable')",
    'finance_cost': "class in ('finance_cost', 'interest_expense')",
    'income_tax': "class = 'income_tax'",
    'expense': "type = 'expense'",
    'income': "type = 'income'",
    'clearing': "role = 'result_clearing'",
    'retained': "role = 'retained_earnings'",
} %}

-- Each test is made once for an account, and not once for each of its lines.
with accounts as materialized (
    select
        {% for name, condition in parts.items() %}
            {{ condition }} as is_{{ name }},
        {% endfor %}
        code
    from {{ ref('int_journal_accounts') }}
),

-- Sorting first is quicker than keeping this many sums open for every voucher.
lines as (
    select p.entry_no, p.entry, p.date, p.amount, p.party, p.document, p.memo, a.*
    from {{ ref('int_postings') }} as p
    inner join accounts as a on p.account = a.code
    where not p.is_opening and {{ is_open('p.date') }}
    order by p.entry_no
)

select
    entry_no, min(entry) as entry, min(date) as date,
    date_trunc('month', min(date)::timestamp)::date as month,
    case when min(party) = max(party) then min(party) end as party,
    case when min(document) = max(document) then min(document) end as document,
    count(document) = count(*) as cites_on_every_line,
    min(memo) as memo,
    {% for name in parts %}
        coalesce(sum(amount) filter (where is_{{ name }}), 0) as {{ name }},
    {% endfor %}
    coalesce(sum(amount) filter (where amount > 0), 0) as amount,
    sum(hashtext(concat(code, ' ', party)) * amount) as signature,
    bool_or(is_expense or is_income) and bool_or(is_clearing or is_retained)
    and bool_and(is_expense or is_income or is_clearing or is_retained) as is_closing
from lines
group by entry_no
