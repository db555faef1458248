with accounts as materialized (
    select account, status, difference, reason from {{ ref('account_status') }}
    where status in ('breaks', 'unsupported')
),

findings as materialized (
    select * from {{ ref('int_account_findings') }} where severity in ('error', 'critical')
),

-- Where the size of the mistake is known and its voucher is not, the size is the clue.
gaps as materialized (
    select account, difference, false as is_found from accounts where reason = 'recomputed_differs'
    union
    select account, unnest(array[difference, sum(difference) over (partition by account, code)]) as difference,
        true as is_found
    from findings
    where not names_voucher
),

-- The month after is read too, for a voucher that was dated late.
lines as materialized (
    select entry_no, entry, date, account, min(memo) as description, sum(amount) as amount
    from (
        select * from {{ ref('stg_lines') }} where date between {{ period_start() }} and {{ period_end() }} + 31
        union all
        select * from {{ ref('stg_lines') }}
        where
            date < {{ period_start() }}
            and account = any(array(select gaps.account from gaps where not gaps.is_found))
    ) as near
    where exists (select 1 from gaps)
    group by entry_no, entry, date, account
),

clues as materialized (
    select * from (
        select
            *, dense_rank() over (partition by account order by cause = 'elsewhere') as choice,
            count(*) over (partition by account, cause) as alike
        from (
            select distinct
                g.account, l.entry, l.date, l.description, g.difference as amount, l.account as other_account,
                case
                    when l.account <> g.account then 'elsewhere'
                    when l.date > {{ period_end() }} then 'dated_later'
                    else 'explains_gap'
                end as cause
            from gaps as g
            inner join lines as l on abs(g.difference) = abs(l.amount) and l.amount <> 0
            where (l.amount = g.difference) = (l.account = g.account and l.date <= {{ period_end() }})
                and (l.account = g.account or {{ in_period('l.date') }})
        ) as found
    ) as ranked
    where choice = 1 and alike <= case cause when 'dated_later' then 1 else 3 end
),

-- A deleted voucher leaves nothing but its number.
numbers as materialized (
    select
        entry_no, entry, date, series, ordinal, length(digits) as width,
        lead(ordinal) over (partition by series order by ordinal) as next_ordinal,
        lead(date) over (partition by series order by ordinal) as next_date
    from (
        select
            entry_no, entry, date, substring(entry from '^(.*[^0-9])?[0-9]+$') as series,
            substring(entry from '[0-9]+$') as digits,
            right(substring(entry from '[0-9]+$'), 15)::bigint as ordinal
        from {{ ref('stg_entries') }}
        where exists (select 1 from gaps) and date between {{ period_start() }} - 31 and {{ period_end() }} + 31
    ) as split
),

skipped as materialized (
    select concat(series, lpad((ordinal + 1)::text, width, '0')) as entry, date, series, count(*) over () as skips
    from numbers
    where next_ordinal = ordinal + 2 and date <= {{ period_end() }} and next_date >= {{ period_start() }}
),

transfers as materialized (
    select t.account, t.entry, t.date, null as description, t.amount, 'transfer' as cause
    from {{ ref('int_transfers') }} as t
    inner join accounts as a on t.account = a.account and a.reason = 'shifted'
),

doubted as (
    select p.account, p.entry, min(p.date) as date, min(p.memo) as description, sum(p.amount) as amount
    from {{ ref('int_postings') }} as p
    inner join (
        select distinct f.account, unnest(f.suspects) as entry from {{ ref('int_account_findings') }} as f
        inner join accounts as a on f.account = a.account and a.reason = 'in_doubt'
        where f.severity = 'doubt' and f.is_proof
    ) as named on p.account = named.account and p.entry = named.entry
    where p.date >= {{ period_start() }}
    group by p.account, p.entry_no, p.entry
),

hints as materialized (
    select account, entry, date, description, amount, other_account, cause from clues
    union all
    select account, entry, date, description, amount, null as other_account, cause from transfers
    union all
    select account, entry, date, description, amount, null as other_account, 'doubted' as cause from doubted
    union all
    select distinct
        g.account, s.entry, s.date, null as description, 0 as amount, null as other_account, 'skipped' as cause
    from gaps as g
    inner join (
        select distinct lines.account, numbers.series from {{ ref('stg_lines') }} as lines
        inner join numbers on lines.entry_no = numbers.entry_no
        where
            exists (select 1 from skipped)
            and lines.date between {{ period_start() }} - 31 and {{ period_end() }} + 31
    ) as used on g.account = used.account
    inner join skipped as s on coalesce(used.series, '') = coalesce(s.series, '')
    where s.skips <= 2 and g.account not in (select clues.account from clues where clues.cause <> 'elsewhere')
),

open_items as (
    select
        i.account, i.entry, i.date, i.description, i.amount, null as other_account,
        case when i.entry is null then 'opening' else 'open' end as cause
    from {{ ref('int_account_items') }} as i
    inner join accounts as a on i.account = a.account and a.status = 'unsupported'
    left join {{ ref('int_signed_balances') }} as signed
        on i.account = signed.account and signed.was_supported and signed.still_stands
    where
        not i.is_scheduled and (signed.account is null or (i.date > signed.date and not i.is_opening))
        and i.account not in (select hints.account from hints
            where hints.cause in ('explains_gap', 'transfer', 'doubted'))
),

own as (
    select
        *,
        row_number() over (
            partition by account order by cause in ('open', 'opening') asc, abs(amount) desc, date desc, entry asc
        ) as position,
        count(*) over (partition by account) as listed
    from (
        select * from hints
        union all
        select * from open_items
    ) as both_kinds
)

select
    f.account, f.ref, f.code, f.is_fed, f.instance, f.nth, null as entry, null::date as date, null as description,
    null as other_account, null::numeric as recorded, f.difference, null as cause, null::bigint as listed,
    row_number() over (partition by f.account order by abs(f.difference) desc, f.code asc, f.nth asc) as position
from findings as f
union all
select
    account, coalesce(entry, account) as ref, null as code, null as is_fed, null as instance, null as nth, entry, date,
    description, other_account, abs(amount) as recorded, {{ in_base('amount') }} as difference, cause, listed,
    position + 1000000 as position
from own
where position <= 200 and account in (select accounts.account from accounts)
