with known as materialized (
    select source, document, max(currency) filter (where rate <> 1) as currency, max(rate) as rate
    from {{ ref('int_unsettled_money') }}
    where date <= {{ period_end() }}
    group by source, document
),

sides as materialized (
    select distinct source, case source when 'payments' then -1 else 1 end as direction from known
),

money as materialized (
    select
        sides.source, sides.direction, p.entry_no, p.entry, p.date, p.account, known.document, p.is_opening,
        sides.direction * case
            when p.currency = known.currency and p.own_amount <> 0 then p.own_amount * known.rate
            else p.amount
        end as amount
    from {{ ref('int_unsettled_postings') }} as p
    cross join sides
    left join known on sides.source = known.source and p.document = known.document
    where
        exists (select kept.direction from sides as kept) and {{ has_role('bank cash', 'p.account') }}
        and (known.document is not null or sides.direction * p.amount > 0)
),

uncited as (
    select source, direction, entry_no, entry, date, is_opening, min(account) as account, sum(amount) as moved
    from money
    group by source, direction, entry_no, entry, date, is_opening
    having count(document) = 0 and min(account) = max(account)
),

-- A batch has one bank line, and cites each settlement on the other side.
batches as materialized (
    select
        m.source, m.entry_no, m.entry, m.date, m.account, p.document, m.is_opening, m.moved,
        -m.direction * sum(p.amount) as share
    from uncited as m
    inner join {{ ref('int_unsettled_postings') }} as p on m.entry_no = p.entry_no
    inner join known on m.source = known.source and p.document = known.document and known.currency is null
    group by m.source, m.direction, m.entry_no, m.entry, m.date, m.account, p.document, m.is_opening, m.moved
    having -m.direction * sum(p.amount) > 0
)

select source, entry_no, entry, date, account, document, is_opening, amount
from money
where not exists (select 1 from batches where batches.source = money.source and batches.entry_no = money.entry_no)
union all
select
    source, entry_no, entry, date, account, document, is_opening,
    -- If less moved than the shares add up to, the first one falls short.
    share + case when document = min(document) over batch then least(0, moved - sum(share) over batch) else 0 end
        as amount
from batches
window batch as (partition by source, entry_no)
