with matches as materialized (
    select *, case when in_book then amount else -amount end as booked_ahead
    from {{ ref('int_bank_matches') }}
    where status <> 'cleared'
),

timing as (
    select
        channel,
        sum(booked_ahead) filter (where status in ('in_transit', 'part_cleared')) as in_transit,
        sum(booked_ahead) filter (where status in ('not_yet_cleared', 'part_pending')) as pending,
        sum(booked_ahead - coalesce(bank_amount, 0)) filter (where status = 'unsure') as unsure
    from matches
    group by channel
),

suspects as (
    select
        channel,
        case when count(entry) = 1 then min(entry) when count(*) = 1 then min(ref) end as ref,
        case when count(entry) = 1 then min(entry) end as entry,
        {{ some_of('ref', 'abs(amount) desc, ref') }} as suspects
    from matches
    where status in (
        'only_in_book', 'only_on_statement', 'amount_differs', 'wrong_side', 'wrong_account', 'booked_elsewhere',
        'cleared_late', 'not_covered'
    )
    group by channel
),

tied as materialized (
    select
        c.*, suspects.entry, suspects.suspects,
        coalesce(suspects.ref, c.channel) as ref,
        coalesce(timing.pending, 0) as pending, timing.unsure,
        c.statement_balance + coalesce(timing.in_transit, 0) as expected,
        -- An item that no statement covers yet is neither proven nor a break.
        c.book_balance - c.statement_balance
        - coalesce(timing.in_transit, 0) - coalesce(timing.pending, 0) - coalesce(timing.unsure, 0) as gap
    from {{ ref('int_bank_channels') }} as c
    left join timing on c.channel = timing.channel
    left join suspects on c.channel = suspects.channel
),

judged as (
    select
        *,
        coalesce(doubt, case
            when statement_balance is null then 'no_balance'
            when gap <> 0 and lacks_foreign_opening then 'no_foreign_opening'
            when gap <> 0 and lacks_foreign_amounts then 'no_foreign_amounts'
        end) as reason
    from tied
)

select
    ref, entry, channel as rail, account, currency, rate, suspects, pending,
    upper(covered) - 1 as covered_to,
    book_balance as recorded,
    expected,
    case when reason is null and not lacks_opening then gap else 0 end as difference,
    case when suspects is null then 'balance_differs' else 'lines_unmatched' end as cause,
    coalesce(reason, case
        when gap <> 0 and lacks_opening then 'no_opening'
        when opens_as_stated and not has_own_rate then 'no_foreign_opening'
        when pending <> 0 then 'items_pending'
        when has_implied_amounts or unsure is not null then 'implied_rate'
    end) as doubt
from judged
union all
select
    channel as ref, null as entry, channel as rail, account, currency, rate, null as suspects,
    0 as pending, null as covered_to, book_balance as recorded, -overdraft_limit as expected,
    book_balance + overdraft_limit as difference, 'overdrawn' as cause, null as doubt
from tied
where book_balance + overdraft_limit < 0 and not lacks_foreign_amounts and not lacks_opening and unsure is null
union all
-- An opening that was taken from the statement agrees by itself, so its value must be tested.
select
    channel as ref, null as entry, channel as rail, account, currency, rate, null as suspects,
    0 as pending, null as covered_to, base_balance / rate as recorded, book_balance as expected,
    base_balance / rate - book_balance as difference, 'value_differs' as cause, null as doubt
from judged
where
    opens_as_stated and has_own_rate and reason is null and not lacks_opening and gap = 0 and unsure is null
    -- Exchange differences that were never booked stay on the account.
    and abs(base_balance - book_balance * rate) > base_turnover / 100
    + abs(book_balance * rate) * {{ rule_at_period_end('exchange_tolerance_percent') }} / 100
