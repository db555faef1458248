with given as materialized (
    select * from {{ ref('stg_opener') }} where cardinality(echoes) = 0
),

accounts as materialized (
    select code, type, role from {{ ref('stg_accounts') }}
),

posted as materialized (
    select
        account,
        coalesce(sum(amount) filter (where date < (select min(given.from_date) from given where given.is_later)), 0)
            as earlier
    from {{ ref('stg_daily_totals') }}
    where exists (select 1 from given)
    group by account
),

stated_parents as materialized (
    select up.ancestor as account, bool_or(stated.account = up.ancestor) as has_its_own
    from {{ ref('stg_opening_reports') }} as stated
    cross join {{ lineage('stated.account') }} as up
    group by up.ancestor, stated.from_date, stated.to_date
    having bool_or(stated.account <> up.ancestor)
),

heads as materialized ({{ nearest_among('posted', 'given') }}),

-- The journal keeps 112 where the trial balance has 1121 and 1122.
moved_up as (
    select above.account, above.ancestor as home
    from ({{ nearest_among('given', 'posted') }}) as above
    where
        above.account !~ ':'
        and above.ancestor not in (select parents.account from stated_parents as parents where parents.has_its_own)
        and above.ancestor not in (
            select up.ancestor from posted cross join {{ lineage('posted.account') }} as up
            where up.ancestor <> posted.account
        )
),

-- The trial balance stops at 112, and 1121 is all that the journal has under it.
moved_down as (
    select heads.ancestor as account, min(heads.account) as home
    from heads
    inner join accounts as child on heads.account = child.code
    inner join accounts as parent on heads.ancestor = parent.code
    where heads.ancestor not in (select parents.account from stated_parents as parents)
    group by heads.ancestor
    having count(*) = 1 and bool_and(child.role = parent.role)
),

-- Where the journal starts before the trial balance, its earlier vouchers are taken off.
parts as (
    select account, amount, 0 as earlier from given
    union all
    select coalesce(heads.ancestor, posted.account) as account, 0 as amount, posted.earlier
    from posted
    left join heads on posted.account = heads.account
),

placed as materialized (
    select
        coalesce(moved_up.home, moved_down.home, parts.account) as account,
        sum(parts.amount) as stated,
        sum(parts.earlier) as earlier,
        sum(parts.amount - parts.earlier) as amount
    from parts
    left join moved_up on parts.account = moved_up.account
    left join moved_down on parts.account = moved_down.account
    group by coalesce(moved_up.home, moved_down.home, parts.account)
),

-- That would hide a lost voucher, so it is done only for a journal that plainly has no start.
judged as (
    select
        {{ most_differ(
            'count(*) filter (where placed.amount <> 0)',
            'count(*) filter (where placed.amount = 0 and placed.stated <> 0)'
        ) }}
        or bool_or(accounts.type = 'equity' and placed.stated <> 0 and placed.earlier = 0) as lacks_a_start
    from placed
    left join accounts on placed.account = accounts.code
)

select account, (select min(given.date) from given) as date, amount
from placed
where
    amount <> 0
    and (select case
        when not bool_or(given.is_later) then true
        else (select judged.lacks_a_start from judged) and not {{ starts_with_capital('accounts') }}
    end from given)
