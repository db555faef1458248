with channels as materialized (
    select distinct channel, account, currency from {{ ref('int_bank_rails') }}
),

-- A line goes to its account's rail in its own currency, or else to the one in the base currency.
fallback as (
    select distinct on (account) account, channel, currency from channels
    order by account asc, currency = {{ company('base_currency') }} desc, channel asc
),

-- Lines after the period end come too: they have first claim on the bank's later lines.
lines as (
    select
        entry_no, line_no, entry, date, account, amount, currency, own_amount, party, document, memo,
        date < start.starts_on or entry_no = any(start.opening_entries) as is_opening
    from {{ ref('stg_lines') }}
    inner join {{ ref('int_book_start') }} as start on true
    where account = any(array(select channels.account from channels)) and {{ is_open('date') }}
    union all
    select
        null as entry_no, null as line_no, null as entry, date - 1 as date, account, amount, currency,
        own_amount, party, null as document, null as memo, true as is_opening
    from {{ ref('stg_openings') }}
)

select
    lines.entry_no, lines.line_no, lines.entry, lines.date, lines.party, lines.document,
    lines.memo, lines.is_opening,
    coalesce(own.channel, fallback.channel) as channel,
    lines.amount as base_amount,
    -- Null on a foreign rail, where the journal gives no foreign amount.
    case
        when coalesce(own.currency, fallback.currency) = {{ company('base_currency') }} then lines.amount
        when lines.is_opening and lines.own_amount = 0 and lines.amount <> 0 and lines.entry_no is null then null
        when own.channel is not null then lines.own_amount
        when revaluations.entry_no is not null then 0
    end as amount
from lines
inner join fallback on lines.account = fallback.account
left join channels as own on lines.account = own.account and lines.currency = own.currency
left join {{ ref('int_revaluations') }} as revaluations on lines.entry_no = revaluations.entry_no
