{% set columns = 'account, entry_no, entry, date, amount, party, document, memo, is_opening' %}
{% set item = 'account, entry_no, entry, description, amount, party, date, is_opening' %}

with accounts as materialized (
    select
        t.account, t.role, t.is_by_party, s.from_date, s.date as scheduled_to,
        s.account is null and coalesce(t.role, '') not in ({{ busy_roles() }})
        and exists (select 1 from {{ ref('int_locked_items') }}) as is_carried
    from {{ ref('int_account_totals') }} as t
    left join {{ ref('int_schedules') }} as s on t.account = s.account
    where
        s.account is not null or (
            (t.balance <> 0 or t.is_by_party)
            and t.account not in (select p.account from {{ ref('int_account_proofs') }} as p where p.holds)
        )
),

-- Thousands of old vouchers of stock, tax or money clear nothing, and hide the new ones.
busy as materialized (
    select a.account, coalesce(signed.date + 1, {{ period_start() }}) as listed_from
    from accounts as a
    left join {{ ref('int_signed_balances') }} as signed
        on a.account = signed.account and signed.was_supported and signed.still_stands
    inner join {{ ref('stg_daily_totals') }} as days on a.account = days.account
    where
        a.role in ({{ busy_roles() }})
        and a.scheduled_to is null and days.date < coalesce(signed.date + 1, {{ period_start() }})
    group by a.account, signed.date
    having sum(days.lines) > 2000
),

postings as (
    select {{ columns }} from {{ ref('int_postings') }}
    where account = any(array(
        select a.account from accounts as a where not a.is_carried and a.account not in (select busy.account from busy)
    ))
    union all
    select {{ columns }} from {{ ref('int_postings') }}
    where account in (select a.account from accounts as a where a.is_carried) and date >= {{ day_after_lock() }}
    union all
    select {{ columns }} from {{ ref('int_postings') }}
    inner join busy using (account)
    where date >= (select min(others.listed_from) from busy as others) and date >= busy.listed_from and not is_opening
    union all
    select
        account, null as entry_no, null as entry, busy.listed_from as date, sum(amount) as amount, null as party,
        null as document, null as memo, true as is_opening
    from {{ ref('int_daily_postings') }}
    inner join busy using (account)
    where date < busy.listed_from or is_opening
    group by account, busy.listed_from
),

lines as materialized (
    select p.*, a.is_by_party, a.scheduled_to
    from postings as p
    inner join accounts as a on p.account = a.account
),

scheduled as materialized (
    select s.* from {{ ref('stg_support') }} as s
    inner join accounts as a on s.account = a.account and s.date between a.from_date and a.scheduled_to
),

first_listed as (
    select account, description, amount, min(coalesce(since, date)) as date from {{ ref('stg_support') }}
    group by account, description, amount
),

cited as (
    select account, entry, max(date) as date, min(party) as party, min(document) as document from lines
    where date <= scheduled_to and entry in (select scheduled.entry from scheduled)
    group by account, entry
),

unscheduled as (select * from lines where scheduled_to is null or (date > scheduled_to and not is_opening)),

vouchers as materialized ({{ voucher_items('unscheduled') }}),

locked as not materialized (
    select * from {{ ref('int_locked_items') }}
    where account = any(array(select a.account from accounts as a where a.is_carried))
),

-- What the lock cleared stays so, unless a new item of its holder could pair with it.
reopened as materialized (
    select l.account, l.holder from locked as l
    inner join vouchers as v on l.account = v.account and l.holder = v.holder and l.document = v.document
    where l.state <> 'open'
    union
    select l.account, l.holder from locked as l
    inner join vouchers as v on l.account = v.account and l.holder = v.holder and l.amount = -v.amount
    where l.state = 'in_turn'
),

journal as (
    select {{ item }}, document as link from vouchers
    union all
    select {{ item }}, link from locked as l
    where
        state = 'open'
        and not exists (select 1 from reopened as r where (r.account, r.holder) = (l.account, l.holder))
    union all
    select {{ item }}, document as link from locked
    inner join reopened using (account, holder)
    where holder = any(array(select r.holder from reopened as r))
),

sides as (
    select
        s.account, true as is_scheduled, s.record_no as position, s.entry, s.description, s.file, s.amount,
        coalesce(s.party, cited.party) as party, cited.document as link,
        coalesce(s.since, cited.date, first_listed.date, s.date) as date, false as is_opening
    from scheduled as s
    left join cited on s.account = cited.account and s.entry = cited.entry
    left join first_listed
        on s.account = first_listed.account and s.description = first_listed.description
            and s.amount = first_listed.amount
    union all
    select
        account, false as is_scheduled, entry_no, entry, description, null as file, amount, party, link, date,
        is_opening
    from journal
),

items as (
    select
        sides.*, coalesce(case when a.is_by_party then sides.party end, '') as holder,
        row_number() over (
            order by sides.is_scheduled desc, sides.is_opening desc, sides.date asc, sides.position asc, sides.party asc
        ) as id
    from sides
    inner join accounts as a on sides.account = a.account
),

{{ clear_items('items') }}

select id, account, is_scheduled, is_opening, position, entry, date, party, description, file, amount
from still_open
