{{ config(materialized="view") }}

with sides (side, sign, vat_role, control_role, goods_types) as (
    values
    ('purchase', 1, 'vat_input', 'ap_control', array['asset', 'expense']),
    ('sale', -1, 'vat_output', 'ar_control', array['income'])
),

plays as materialized (
    select
        accounts.code, accounts.role, sides.side, sides.sign,
        case
            when accounts.role = sides.vat_role then 'vat'
            when accounts.role = sides.control_role then 'control'
            when accounts.role in ('ap_control', 'ar_control') then 'other_control'
            when accounts.role in ('bank', 'cash') then 'money'
            when accounts.role in ('vat_input', 'vat_output', 'fct_payable') then 'tax'
            when accounts.role in ('accruals', 'grni') then 'accrual'
            when accounts.role in ('staff_advances', 'deposits_paid', 'deposits_received', 'loans', 'intercompany')
                then 'funds'
            -- Import VAT and duty have no role. Nor has what is owed to staff who paid a bill.
            when accounts.type = 'liability' and accounts.role is null then 'tax'
            when accounts.type is null or accounts.type = any(sides.goods_types) then 'goods'
            else 'unrelated'
        end as part
    from {{ ref('stg_accounts') }} as accounts
    inner join sides on true
),

lines as (
    select
        entry_no, entry, date, account, document, party, currency, amount, own_amount,
        -- One voucher may hold two suppliers' invoices with no number, or with the same one.
        case when sum(amount) over (partition by entry_no, document, party) = 0 then party end as own_party
    from {{ ref('stg_lines') }}
    where
        (select count(*) from {{ ref('stg_portal_lists') }}) > 0 and {{ is_open('date') }}
        and entry_no <> all((select book.opening_entries from {{ ref('int_book_start') }} as book)::bigint[])
)

select
    plays.side, plays.part, plays.role, lines.entry_no, lines.entry, lines.date, lines.document, lines.party,
    lines.own_party, nullif(lines.currency, {{ company('base_currency') }}) as foreign_currency,
    -- Positive where goods and VAT are on an ordinary invoice.
    plays.sign * lines.amount as amount,
    plays.sign * lines.own_amount as own_amount
from lines
inner join plays on lines.account = plays.code
