with accounts as materialized (
    select code, role from {{ ref('stg_accounts') }} as a where {{ can_hold_group_balance('a') }}
),

lines as (
    select
        p.entry, p.account, p.party, p.currency, p.amount, accounts.role,
        case when revaluations.entry_no is null then p.own_amount else 0 end as own_amount,
        -- An opening balance is the balance of the evening before.
        case when p.is_opening then least(p.date, {{ first_day_of_book() }} - 1) else p.date end as date,
        members.party is not null as is_member,
        not p.is_opening
        and {{ is_borrowed_to_settle('accounts.role', 'p.entry_no', 'p.entry_no, p.party') }} as is_owed_elsewhere
    from {{ ref('int_occasional_postings') }} as p
    inner join accounts on p.account = accounts.code
    left join {{ ref('stg_group_members') }} as members on p.party = members.party
    left join {{ ref('int_revaluations') }} as revaluations on p.entry_no = revaluations.entry_no
    where members.party is not null or accounts.role = 'intercompany'
)

select entry, date, account, role, party, currency, amount, own_amount, is_member
from lines
where not is_owed_elsewhere
