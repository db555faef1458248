with payments as materialized (select * from {{ ref('int_bank_payers') }}),

doubtful as materialized (
    select * from payments where party <> all(named) and not is_for_another
),

cited as materialized (
    select p.id, moves.party, sum(moves.amount) as amount
    from (select id, role, date, unnest(numbers) as number from doubtful) as p
    inner join {{ ref('int_party_moves') }} as moves
        on p.role = moves.role and p.number = moves.invoice and p.date >= moves.date
    group by p.id, moves.party
),

candidates as materialized (
    select id, unnest(named) as party from doubtful
    union
    select id, party from cited
),

moves as materialized (
    select role, party, amount, date from {{ ref('int_party_moves') }}
    where party in (
        select unnest(array[c.party, p.party]) from candidates as c inner join doubtful as p on c.id = p.id
    )
),

balances as materialized (select role, party, sum(amount) as balance from moves group by role, party),

sums as materialized (
    select role, party, amount, max(date) as date from moves group by role, party, amount
),

signs as (
    select
        p.id, c.party, c.party = any(p.named) as is_named, cited.id is not null as is_cited,
        cited.amount = p.amount as is_cited_in_full,
        bill.party is not null as was_billed, own_bill.party is not null as own_was_billed,
        own.balance < 0 and other.balance >= p.amount as is_overpaid
    from doubtful as p
    inner join candidates as c on p.id = c.id and p.party <> c.party
    inner join balances as own on p.role = own.role and p.party = own.party
    inner join balances as other on p.role = other.role and c.party = other.party
    left join cited on c.id = cited.id and c.party = cited.party
    left join cited as own_cited on p.id = own_cited.id and p.party = own_cited.party
    left join sums as bill on p.role = bill.role and c.party = bill.party and p.amount = bill.amount
    left join sums as own_bill on p.role = own_bill.role and p.party = own_bill.party and p.amount = own_bill.amount
    left join sums as paid on p.role = paid.role and c.party = paid.party and p.amount = -paid.amount
    where
        own_cited.id is null
        -- Two equal payments may have been paired with each other's bank lines.
        and (paid.date >= p.date - 10) is not true
),

-- One company often pays for another, so a name alone is not enough.
strays as (
    select distinct on (id) id, party, is_named, is_named and is_cited_in_full is true as is_certain
    from signs
    where
        (is_named and is_cited_in_full)
        or (not own_was_billed and (is_cited_in_full or (is_named and (is_cited or was_billed or is_overpaid))))
    order by id asc, is_named desc, party asc
)

select
    p.entry as ref, p.entry, p.date, p.party, p.amount, p.description, strays.party as other_party,
    case when strays.is_named then 'named' else 'cited' end as cause,
    case when strays.is_certain then 'error' else 'warning' end as severity,
    (strays.id is not null)::integer as difference
from payments as p
left join strays on p.id = strays.id
