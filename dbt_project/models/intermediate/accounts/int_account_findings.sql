with declared as materialized (
    {{ declared_checks() }}
),

accounts as materialized (
    select distinct d.code, t.account, t.role, t.balance, t.usual_side
    from declared as d
    inner join {{ ref('int_account_scopes') }} as s on s.scope = any(d.judges)
    inner join {{ ref('int_account_totals') }} as t on s.account = t.account
),

items as materialized (
    select
        row_number() over () as id, r.code, r.is_fed, r.instance, listed.nth, d.proves <> '[]' as is_proof,
        -- An offset that has become too large only echoes the voucher at fault.
        case when item ->> 'cause' = 'over_offset' then null when r.is_fed then d.signed_when_fed else d.signed end
            as signed,
        case when listed.is_doubt then 'doubt' else coalesce(item ->> 'severity', d.severity) end as severity,
        case when d.is_count then item ->> 'amount' else item ->> '_figure' end::numeric
        * (item ->> '_rate')::numeric as figure,
        item ->> 'ref' as ref, item ->> 'account' as account, item ->> 'role' as role, item ->> 'party' as party,
        string_to_array(coalesce(item ->> 'entry', item ->> 'ref'), ', ') as entries,
        string_to_array(item ->> 'suspects', ', ') as suspects,
        -- Beyond the rows that a result keeps, any of its accounts may be at fault.
        listed.nth = 200 as is_last_kept
    from {{ ref('int_check_results') }} as r
    inner join declared as d on r.code = d.code
    cross join lateral (
        select e.value, e.nth, false as is_doubt from jsonb_array_elements(r.evidence) with ordinality as e (value, nth)
        union all
        select e.value, e.nth, true as is_doubt from jsonb_array_elements(r.doubts) with ordinality as e (value, nth)
    ) as listed
    cross join lateral (select listed.value || coalesce(listed.value -> '_facts', '{}') as item) as whole
),

touched as materialized (
    select account, entry, party, sum(abs(amount)) as amount from {{ ref('int_postings') }}
    where
        exists (select 1 from items)
        and account = any(array(
            select distinct accounts.account from accounts inner join items on accounts.code = items.code
        ))
        and (entry in (select unnest(items.entries) from items) or party in (select items.party from items))
    group by grouping sets ((account, entry), (account, party))
),

-- A row falls on the account that it names, or else on those of its voucher, role or party, or else on all.
placed as (
    select
        i.*, a.account as placed_on, a.usual_side, a.balance, voucher.amount as moved,
        case
            when a.account in (i.account, split_part(i.ref, ' ', 1)) or i.is_last_kept then 1
            when a.role <> i.role then null
            when voucher.amount is not null then 2
            when a.role = i.role then 3
            when held.account is not null then 4
            when i.is_proof or min(a.role) over (partition by i.id) = max(a.role) over (partition by i.id)
                then 5 + (a.balance = 0)::integer
        end as closeness
    from items as i
    inner join accounts as a on i.code = a.code
    left join touched as voucher on a.account = voucher.account and i.entries[1] = voucher.entry
    left join touched as held on a.account = held.account and i.party = held.party
)

select
    placed_on as account, code, is_fed, instance, nth, severity, ref, is_proof, suspects,
    moved is not null as names_voucher,
    case
        when signed is null or severity = 'doubt' then 0
        when row_number() over (partition by id order by moved desc nulls last, abs(balance) desc, placed_on asc) > 1
            then 0
        else coalesce({{ in_base('figure') }}, 0) * case signed when 'usual' then usual_side else 1 end
    end as difference
from (select *, min(closeness) over (partition by id) as closest from placed) as ranked
where closeness = closest
