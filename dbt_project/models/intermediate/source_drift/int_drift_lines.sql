with drift as materialized (
    select * from {{ open_drift() }} as drift where source_table = 'journal'
),

sides as (
    select
        drift.drift_id, drift.reference as entry, drift.period, -1 as side, lines.date,
        lines.account, lines.party, lines.memo, lines.debit, lines.credit
    from drift
    inner join {{ ref('stg_lines') }} as lines on drift.book_no = lines.entry_no
    -- Earlier releases did not keep the source's lines, and half of a change explains nothing.
    where drift.source_key is null or drift.source_key -> 'lines' is not null
    union all
    select
        drift.drift_id, drift.source_key ->> 'number' as entry, drift.period, 1 as side, drift.source_date as date,
        lines.account,
        -- As in stg_lines, a voucher's only party is that of all its lines.
        coalesce(lines.party, case
            when min(lines.party) over voucher = max(lines.party) over voucher then min(lines.party) over voucher
        end) as party,
        lines.memo, lines.debit, lines.credit
    from drift
    cross join jsonb_to_recordset(drift.source_key -> 'lines')
        as lines (account text, party text, memo text, debit numeric, credit numeric)
    window voucher as (partition by drift.drift_id)
)

select
    sides.drift_id, sides.entry, sides.period, sides.side, sides.date, sides.account, sides.party, sides.memo,
    coalesce(accounts.role, '') as role, coalesce(accounts.type, '') as type,
    sides.side * sides.debit as debit,
    sides.side * sides.credit as credit,
    sides.side * (sides.debit - sides.credit) as amount
from sides
left join {{ ref('stg_accounts') }} as accounts on sides.account = accounts.code
