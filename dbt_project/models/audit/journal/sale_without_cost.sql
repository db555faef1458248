{% set no_goods = "'d[ịi]ch v[ụu]|gia c[ôo]ng|v[ậa]n chuy[ểe]n|cho thu[êe]|ph[ếe] li[ệe]u|[đd]i[ềe]u ch[ỉi]nh'" %}

with {{ journal_norms() }},

vouchers as materialized (
    select entry_no, entry, date, month, party, document, memo, signature, goods_sales, cogs, goods
    from {{ ref('int_recent_vouchers') }}
    where
        (goods_sales <> 0 or cogs <> 0) and not is_closing and month >= {{ norm("month - interval '1 month'") }}
        and {{ norm('has_ended') }} and not {{ is_checked('costing', 'stock_moves') }}
        and not exists (select 1 from {{ ref('int_account_balances') }} as b where b.role = 'cogs' and b.is_disputed)
),

standing as materialized ({{ unreversed('vouchers', 'month') }}),

revenue as (
    select p.entry_no, min(p.account) as account, bool_or(a.class = 'goods_sales') as is_of_goods
    from {{ ref('int_postings') }} as p
    inner join {{ ref('int_journal_accounts') }} as a on p.account = a.code
    where a.class in ('goods_sales', 'sales') and {{ in_period('p.date') }}
    group by p.entry_no
),

sales as materialized (
    select
        s.entry_no, s.entry, s.date, s.party, revenue.account, revenue.is_of_goods, -s.goods_sales as amount,
        s.cogs > 0
        or coalesce(s.document in (select c.document from standing as c where c.cogs > 0), false) as is_linked
    from standing as s
    inner join revenue on s.entry_no = revenue.entry_no
    -- Where goods and services share an account, only the memo tells them apart.
    where s.goods_sales < 0 and coalesce(s.memo !~* {{ no_goods }}, revenue.is_of_goods)
),

-- Issues that cite no sale are counted against the sales of their day, and party if they name one.
issues as materialized (
    select date, party from standing
    where
        cogs > 0 and goods_sales = 0 and (goods < 0 or party is not null) and month = {{ norm('month') }}
        and (document in (select s.document from standing as s where s.goods_sales < 0)) is not true
),

sides as (
    select entry, date, party, account, amount, 1 as lacking from sales where not is_linked
    union all
    select null as entry, date, party, null as account, null as amount, -1 as lacking from issues
),

days as (
    select
        date, case when (select bool_and(i.party is not null) from issues as i) then party end as buyer,
        max(entry) as entry, max(account) as account, min(amount) as amount,
        string_agg(entry, ', ' order by entry) as suspects,
        count(entry) as sale_count, sum(lacking) as lacking
    from sides
    group by date, buyer
),

short as materialized (
    select * from (
        -- A cost on a day with no sale may be that of any sale.
        select *, min(lacking) over (partition by buyer) >= 0 as is_clear from days
    ) as judged
    where lacking > 0
),

-- A book that costs its sales once a month has no cost for any one of them.
habits as (
    select account from (select account, count(*) as sale_count from sales group by account) as sold
    inner join (select account, sum(lacking) as lacking from short where is_clear group by account) as uncosted
        using (account)
    where
        sold.sale_count - uncosted.lacking >= 3
        and uncosted.lacking <= greatest((1 - {{ norm('habit') }}) * sold.sale_count, 1)
)

select
    entry as ref, entry, date, amount, suspects, sale_count,
    case when sale_count = 1 then 'sale_uncosted' else 'day_uncosted' end as cause,
    1 as difference
from short
where is_clear and account in (select habits.account from habits)
union all
select
    min(account) as ref, null as entry, {{ period_end() }} as date, sum(amount) as amount,
    {{ some_of('entry', 'amount desc, entry asc') }} as suspects, count(*) as sale_count,
    'month_uncosted' as cause,
    (
        not bool_or(is_linked)
        and not exists (select 1 from vouchers as v where v.cogs > 0 and v.month = {{ norm('month') }})
        and (bool_or(is_of_goods) or exists (
            select 1 from {{ ref('int_account_balances') }} as b where b.class = 'goods' and b.closing > 0
        ))
    )::integer as difference
from sales
having count(*) > 0
