{% set rate = "'t[ỷỉyi] gi[áa]|exchange'" %}
{% set difference = "'(l[ệe]ch|l[ãa]i|l[ỗo]|cl) t[ỷỉyi] gi[áa]|cltg|exchange (gain|loss|diff)'" %}

with rails as materialized (
    select
        *,
        {{ rule_at_period_end('bank_window_days') }}::integer as window_days,
        {{ minor_units_of('bank_rails.currency') }} as places
    from {{ ref('int_bank_rails') }} as bank_rails
    where not isempty(covered) and currency <> {{ company('base_currency') }}
),

journal as materialized (
    select
        j.*, c.window_days, c.places, c.covered,
        bool_or(j.amount <> 0) over (partition by j.entry_no, j.channel) is true as has_valued_lines
    from {{ ref('int_bank_journal') }} as j
    inner join (select distinct channel, covered, window_days, places from rails) as c on j.channel = c.channel
    where
        not j.is_opening and j.base_amount <> 0
        and j.date between lower(c.covered) - c.window_days and {{ period_end() }} + c.window_days
),

vouchers as (
    select
        l.entry_no,
        bool_and(a.role = 'bank' or a.is_finance) as is_only_finance,
        bool_or(a.role in ('fx_difference', 'fx_unrealised')) and bool_and(a.role = 'bank' or a.is_finance)
        or (bool_or(a.is_finance) and bool_or(l.memo ~* '[đd][áa]nh gi[áa] l[ạa]i|revalu') is true)
        or bool_or(a.role = 'fx_unrealised') as is_revaluation,
        coalesce(
            sum(l.amount) filter (
                where l.amount > 0 and (a.type = 'expense' or a.role = 'vat_input') and not a.is_finance
            ),
            sum(l.amount) filter (where l.amount > 0 and a.is_finance)
        ) as charges,
        count(*) filter (where a.role = 'bank') as bank_lines,
        array_agg(-l.amount) filter (where a.is_finance) || -sum(l.amount) filter (where a.is_finance) as differences,
        -- A sale of currency has the accounts of a revaluation, but its gain is small beside it.
        least(max(l.amount) filter (where a.role = 'bank'), -min(l.amount) filter (where a.role = 'bank'))
        > 5 * coalesce(sum(abs(l.amount)) filter (where a.is_finance), 0) as is_transfer
    from {{ ref('stg_lines') }} as l
    inner join (
        select *, class in ('finance_income', 'finance_cost', 'fx_difference', 'fx_unrealised') as is_finance
        from {{ ref('int_journal_accounts') }}
    ) as a on l.account = a.code
    where l.entry_no in (select journal.entry_no from journal where journal.amount is null)
    group by l.entry_no
),

book as materialized (
    select
        j.*, v.charges, v.bank_lines,
        (v.is_revaluation and not v.is_transfer)
        or (line.is_against_finance and (j.has_valued_lines or (j.memo ~* {{ difference }}) is true))
            as is_revaluation,
        -- Interest and fees use the same accounts, so this is one only if the bank has no line for it.
        v.is_only_finance and not v.is_transfer
        and (1 in (extract(day from j.date), extract(day from j.date + 1)) or (j.memo ~* {{ rate }}) is true)
        and not line.is_charged as may_be_revaluation
    from journal as j
    inner join vouchers as v on j.entry_no = v.entry_no
    cross join lateral (
        select
            (j.base_amount = any(v.differences)) is true or (v.is_only_finance and not v.is_transfer)
                as is_against_finance,
            (j.memo ~* '\m(ph[íi]|fees?)\M' or {{ speaks_of_interest('j.memo') }}) is true as is_charged
    ) as line
    where j.amount is null
),

bank as materialized (
    select
        rails.channel, lines.date, round(lines.amount, rails.places) as amount, lines.record_no,
        rails.window_days, rails.places,
        row_number() over (partition by rails.channel, lines.amount, lines.date order by lines.record_no) as nth
    from {{ ref('stg_bank_lines') }} as lines
    inner join rails on lines.rail = rails.rail
    where
        rails.channel in (select book.channel from book) and lines.amount <> 0
        and lines.date <= {{ period_end() }} + rails.window_days
),

valued as (
    select
        channel, amount, date, window_days, array[entry_no, line_no] as line,
        row_number() over (partition by channel, amount, date order by entry_no, line_no) as nth
    from journal
    where amount <> 0 and channel in (select book.channel from book)
),

claims as materialized (
    select near.line, bank.record_no, abs(bank.date - near.date) as distance
    from (select *, date + generate_series(-window_days, window_days) as day from valued) as near
    inner join bank
        on (near.channel, near.amount, near.day, near.nth) = (bank.channel, bank.amount, bank.date, bank.nth)
),

-- A voucher that gives its foreign amount keeps its own bank line, and not an equal one of another month.
taken as ({{ mutually_nearest('select * from claims', 'line', 'record_no') }}),

items as (
    select
        channel, true as in_book, date, base_amount as amount, entry_no, line_no, window_days, places,
        is_revaluation, may_be_revaluation, false as is_charge, date >= lower(covered) as is_stated
    from book
    union all
    -- A voucher may book a payment and its fee as one line, which the bank shows as two.
    select
        channel, true as in_book, date, -charges as amount, entry_no, line_no, window_days, places,
        false as is_revaluation, false as may_be_revaluation, true as is_charge, false as is_stated
    from book
    where bank_lines = 1 and charges < abs(base_amount) and not is_revaluation
    union all
    select
        bank.channel, false as in_book, bank.date, bank.amount, null as entry_no, bank.record_no as line_no,
        bank.window_days, bank.places,
        false as is_revaluation, false as may_be_revaluation, false as is_charge, true as is_stated
    from bank
    where bank.record_no not in (select taken.record_no from taken)
)

select
    *,
    row_number() over (order by date, in_book, entry_no, line_no, is_charge) as id,
    date_trunc('month', date::timestamp)::date as month
from items
