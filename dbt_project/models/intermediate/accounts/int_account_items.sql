with accounts as materialized (select * from {{ ref('int_item_accounts') }}),

scheduled as materialized (
    select s.* from {{ ref('stg_support') }} as s
    inner join accounts as a on s.account = a.account and s.date between a.from_date and a.scheduled_to
),

first_listed as (
    select account, description, amount, min(coalesce(since, date)) as date from {{ ref('stg_support') }}
    group by account, description, amount
),

cited as (
    select account, entry, max(date) as date, min(party) as party, min(document) as document
    from {{ ref('int_postings') }}
    inner join accounts using (account)
    where
        account = any(array(select distinct scheduled.account from scheduled))
        and date <= accounts.scheduled_to and entry in (select scheduled.entry from scheduled)
    group by account, entry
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
    from {{ ref('int_journal_items') }}
),

items as (
    select
        sides.*, coalesce(case when a.is_by_party then sides.party end, '') as holder,
        row_number() over (order by sides.is_scheduled desc, {{ in_turn('position') }}) as id
    from sides
    inner join accounts as a on sides.account = a.account
),

{{ clear_items('items') }}

select id, account, is_scheduled, is_opening, position, entry, date, party, description, file, amount
from still_open
