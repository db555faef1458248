select
    m.party as ref,
    coalesce(m.name, m.party) as name,
    coalesce(sum(l.amount), 0) as amount,
    -sum(l.amount) as owed,
    0 as unexplained,
    case when sum(l.amount) > 0 then 'owes_us' when sum(l.amount) < 0 then 'we_owe' end as cause
from {{ ref('stg_group_members') }} as m
left join {{ ref('int_group_lines') }} as l on m.party = l.party
group by m.party, m.name
union all
select account, null as name, 0 as amount, null as owed, sum(amount) as unexplained, 'no_member' as cause
from {{ ref('int_group_lines') }}
where not is_member
group by account
having sum(amount) <> 0
