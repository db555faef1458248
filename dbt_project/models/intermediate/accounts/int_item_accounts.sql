{{ config(materialized='view') }}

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
