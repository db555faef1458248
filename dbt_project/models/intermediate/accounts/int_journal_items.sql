{{ config(materialized='view') }}

{% set columns = 'account, entry_no, entry, date, amount, party, document, memo, is_opening' %}
{% set item = 'account, entry_no, entry, description, amount, party, date, is_opening' %}

with accounts as materialized (select * from {{ ref('int_item_accounts') }}),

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

unscheduled as (
    select p.*, a.is_by_party
    from postings as p
    inner join accounts as a on p.account = a.account
    where a.scheduled_to is null or (p.date > a.scheduled_to and not p.is_opening)
),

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
)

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
