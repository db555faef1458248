with accounts as materialized (
    select
        code, type, role,
        row_number() over (order by code) as nth,
        -- Sub-accounts count as their parent, or each new bank account would make a rare pair.
        coalesce(left(statutory_code, 3), code) as heading,
        coalesce(role in ('bank', 'cash'), false) as is_money,
        coalesce(role in ('accruals', 'grni', 'interest_payable', 'fx_difference', 'fx_unrealised'), false)
            as is_estimate
    from {{ ref('stg_accounts') }}
),

-- Sorting first is quicker than keeping this many sums open for every entry.
lines as (
    select
        l.entry_no, l.date, l.account, l.amount, l.own_amount, l.party, l.document, l.memo,
        a.nth, a.type, a.role, a.is_money, a.is_estimate
    from {{ ref('stg_lines') }} as l
    inner join accounts as a on l.account = a.code
    where {{ is_open('l.date') }}
    order by l.entry_no
),

sums as (
    select
        entry_no,
        sum(amount) filter (where amount > 0) as amount,
        -- The greatest array leads with the greatest amount, which finds its account with no sort.
        (max(array[amount, nth]))[2]::bigint as debit_nth,
        (min(array[amount, nth]))[2]::bigint as credit_nth,
        sum(hashtext(concat(account, ' ', party)) * amount) as signature,
        coalesce(-sum(amount) filter (where is_money), 0) as money_out,
        coalesce(-sum(amount) filter (where role = 'ap_control'), 0) as payable,
        case when min(party) = max(party) then min(party) end as party,
        min(document) as document,
        min(memo) as memo,
        bool_or(type in ('income', 'expense')) is true as moves_profit,
        bool_or(role in ('vat_input', 'vat_output')) is true as has_vat,
        -- A revaluation moves no foreign currency.
        bool_or(is_estimate or own_amount = 0) as is_estimate,
        bool_or(role in ('result_clearing', 'retained_earnings')) is true as is_closing
    from lines
    group by entry_no
)

select
    s.entry_no, e.reference as entry, e.entry_date as date, e.document_date, e.posted_by,
    -- A source's time with no zone is stored as UTC. A mirror's posted_at is only when it was imported.
    (coalesce(e.entered_at, case when e.source_type <> 'import' then e.posted_at end) at time zone 'UTC')::date
        as entered_on,
    e.entered_at is not null as has_source_time,
    coalesce(s.amount, 0) as amount, s.signature, s.money_out, s.payable, s.party, s.document, s.memo,
    s.moves_profit, s.has_vat, s.is_estimate, s.is_closing,
    {% for side in ['debit', 'credit'] %}
        {{ side }}.code as {{ side }}_account, {{ side }}.heading as {{ side }}_heading,
        coalesce({{ side }}.type, '') as {{ side }}_type,
        coalesce({{ side }}.role, '') as {{ side }}_role{{ ',' if loop.first }}
    {% endfor %}
from sums as s
inner join {{ source('ledger', 'journal_entries') }} as e on s.entry_no = e.entry_no
inner join accounts as debit on s.debit_nth = debit.nth
inner join accounts as credit on s.credit_nth = credit.nth
where
    {{ in_scope('e.org') }} and {{ is_open('e.entry_date') }}
    and s.entry_no <> all((select book.opening_entries from {{ ref('int_book_start') }} as book)::bigint[])
