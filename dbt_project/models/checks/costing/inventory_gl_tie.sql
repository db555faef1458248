with homes as materialized (
    select item, account from {{ ref('stg_items') }} where {{ has_role('inventory') }}
),

valued as materialized (
    select m.document, m.date, m.kind, m.item, m.value, homes.account
    from {{ ref('int_unsettled_moves') }} as m
    left join homes on m.item = homes.item
    where m.value <> 0
),

-- The two legs of a transfer may have numbers of their own, and need no voucher.
moves as (
    select document, date, account, value from valued
    where kind not in ('transfer_in', 'transfer_out')
    union all
    select document, date, account, value from (
        select *, sum(value) over (partition by item, abs(value)) as net from valued
        where kind in ('transfer_in', 'transfer_out')
    ) as transfers
    where net <> 0
),

-- If any item has no inventory account, the accounts can only be tied together.
together as materialized (
    select case when bool_or(account is null) then 'inventory' end as name from valued
),

ledger as materialized (
    select
        entry_no, entry, date, document, amount, is_opening,
        coalesce((select together.name from together), account) as party
    from {{ ref('int_costing_lines') }}
    where role = 'inventory'
),

posted as materialized (
    select coalesce(document, entry) as document, sum(amount) as amount from ledger
    where not is_opening
    group by coalesce(document, entry)
),

received as (
    select document, sum(value) as value from valued where kind = 'purchase' group by document
),

-- Goods that are posted from their bill stand in the ledger under its number, not the receipt's.
billed as materialized (
    select
        m.receipt, m.bill, m.date, m.value, homes.account,
        case when m.is_partial then {{ cost_rounding() }} else 0 end as rounding,
        coalesce(received.value, 0) - coalesce(own.amount, 0)
        > sum(m.value) over (partition by m.receipt) / 2 as is_under_bill
    from {{ ref('int_receipt_matches') }} as m
    inner join posted as bill on m.bill = bill.document
    left join posted as own on m.receipt = own.document
    left join received on m.receipt = received.document
    left join homes on m.item = homes.item
    where m.receipt is not null and (homes.item is not null or (select together.name from together) is not null)
),

records as materialized (
    select
        document, date, false as is_optional,
        coalesce((select together.name from together), account) as party,
        sum(value) as amount, sum(value - rounding) as lowest, sum(value + rounding) as highest
    from (
        select document, date, account, value, 0 as rounding from moves
        union all
        select bill, date, account, value, rounding from billed where is_under_bill
        union all
        select receipt, date, account, -value as value, rounding from billed where is_under_bill
    ) as amounts
    group by document, date, account
),

{{ tie('ledger', 'records', account='party', per_party=true) }},

{{ allow_summary_vouchers() }}

select ref, entry, date, party as account, recorded, expected, difference, cause, suspects, doubt, other_account
from summarised
