with balances as materialized (
    select a.role, p.account, p.party, sum(p.amount) as amount
    from {{ postings_on('loans staff_advances') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    group by a.role, p.account, p.party
),

-- A holder who gave back more than they drew had that much of the opening balance, which names nobody.
unnamed as (
    select
        min(account) as account,
        greatest(0, coalesce(sum(amount) filter (where party is null or amount < 0), 0)) as amount,
        coalesce(sum(amount) filter (where party is null), 0) > 0 as covers_the_rest
    from balances
    where role = 'staff_advances'
)

select
    array['FACILITY-OWED'] as feeds, account as ref, -sum(amount) as amount, 0 as unexplained,
    'owed_by_journal' as cause
from balances
where role = 'loans'
group by account
having sum(amount) <> 0
union all
select
    array['FCT-PAYABLE'] as feeds, account as ref, -sum(amount) as amount, 0 as unexplained,
    'owed_by_journal' as cause
from {{ ref('int_daily_postings') }}
where account in (select uses.account from {{ ref('int_uses') }} as uses where uses.use = 'contractor_tax')
group by account
having sum(amount) <> 0
union all
select array['FLOAT-HELD'] as feeds, party as ref, sum(amount) as amount, 0 as unexplained, 'held_by_journal' as cause
from balances
where role = 'staff_advances' and party is not null
group by party
having sum(amount) > 0 or (sum(amount) < 0 and not (select unnamed.covers_the_rest from unnamed))
union all
select array['FLOAT-HELD'] as feeds, account as ref, amount, amount as unexplained, 'held_by_nobody' as cause
from unnamed
where amount > 0
