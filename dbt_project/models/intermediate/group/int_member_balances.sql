{% set books = 'select book from ' ~ ref('stg_member_books') %}

with superseded as (
    select org, unnest(array[entry_no, reverses]) as entry_no from {{ source('ledger', 'journal_entries') }}
    where org = any(array({{ books }})) and source_type = 'import' and reverses is not null
),

journal as materialized (
    select
        l.org as book, l.entry_no, l.entry_date as date, l.account, l.currency, l.debit - l.credit as amount,
        coalesce(l.party, case
            when min(l.party) over voucher = max(l.party) over voucher then min(l.party) over voucher
        end) as party
    from {{ source('ledger', 'journal_lines') }} as l
    where
        l.org = any(array({{ books }})) and l.entry_date <= {{ period_end() }}
        and not exists (select 1 from superseded as s where s.org = l.org and s.entry_no = l.entry_no)
    window voucher as (partition by l.org, l.entry_no)
),

postings as (
    select book, entry_no, account, party, currency, amount from journal
    union all
    select
        o.org, null as entry_no, o.account, o.party,
        coalesce(o.currency, c.base_currency) as currency,
        case
            when o.currency <> c.base_currency
                then sign(coalesce(o.debit, 0) - coalesce(o.credit, 0)) * abs(o.foreign_amount)
            else coalesce(o.debit, 0) - coalesce(o.credit, 0)
        end as amount
    from {{ rows_of_books('openings', books) }} as o
    inner join {{ source('ledger', 'companies') }} as c on o.org = c.org
    where o.date <= {{ period_end() }} + 1
),

lines as materialized (
    select
        p.*,
        {{ is_borrowed_to_settle('a.role', 'p.entry_no', 'p.book, p.entry_no, p.party') }} as is_owed_elsewhere
    from postings as p
    inner join {{ ref('stg_member_accounts') }} as a on p.book = a.book and p.account = a.code
),

-- A book that stops short of the period, or names no parties, has nothing to say about it.
readable as (
    select distinct book from journal where date >= {{ period_start() }}
    intersect
    select book from {{ ref('stg_member_accounts') }}
    except
    select book from lines group by book having count(party) = 0
)

select
    b.party,
    coalesce(l.currency, {{ company('base_currency') }}) as currency,
    coalesce(-sum(l.amount), 0) as balance
from {{ ref('stg_member_books') }} as b
inner join readable on b.book = readable.book
left join lines as l on b.book = l.book and b.our_code = l.party and not l.is_owed_elsewhere
group by b.party, coalesce(l.currency, {{ company('base_currency') }})
