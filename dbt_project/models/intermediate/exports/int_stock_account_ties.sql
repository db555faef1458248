with items as materialized (
    select * from {{ ref('int_stock_items') }} where is_main and not is_doubted
),

lines as materialized (
    select left(account, 3) as account, entry_no, entry, date, amount, is_earlier
    from {{ ref('int_report_postings') }}
    where tie = (select min(items.report) || ' ' from items)
),

-- Few reports name the account. A warehouse that opened with just one account's balance holds that account.
homes as (
    select warehouses.location, min(accounts.account) as account
    from (select location, sum(opening) as opening from items group by location) as warehouses
    inner join (select account, sum(amount) as opening from lines where is_earlier group by account) as accounts
        on warehouses.opening = accounts.opening and accounts.opening <> 0
    group by warehouses.location
    having count(*) = 1
),

placed as materialized (
    select
        items.location, items.closing, coalesce(left(items.account, 3), homes.account, 'rest') as figure,
        -- A new item may belong to another account than its neighbours.
        items.account is null and coalesce(items.opening, 0) = 0 and items.closing <> 0 as is_new
    from items
    left join homes on items.location = homes.location
    union all
    select null as location, 0 as closing, 'rest' as figure, false as is_new
),

postings as materialized (
    select *, case when account in (select placed.figure from placed) then account else 'rest' end as figure from lines
),

totals as (
    select
        figure, string_agg(distinct location, ', ') as location, sum(closing) as closing,
        array_agg(closing) filter (where is_new) || sum(closing) filter (where is_new) as new_items
    from placed
    group by figure
),

figures as materialized (
    select
        figure, coalesce(location, 'none') as location, 0 as tolerance,
        (select min(items.from_date) from items) as since,
        closing || array(
            select totals.closing + case when other.figure = totals.figure then -moved else moved end
            from totals as other cross join unnest(other.new_items) as moved
        ) as readings
    from totals
    -- Where the total differs too, the voucher is named by that.
    where (select sum(items.closing) from items) = (select sum(lines.amount) from lines)
),

{{ compare_figures('figures', 'postings') }},

accounts as (
    select figure, string_agg(distinct account, ', ') as account from postings group by figure
)

select
    coalesce(case when is_explained then entry end, accounts.account, location) as ref,
    case when is_explained then entry end as entry,
    (select min(items.report) from items) as report, accounts.account, location, recorded, expected, suspects,
    -- What one account has too much of, another lacks.
    case when not is_explained and bool_or(is_explained) over (partition by abs(difference)) then 0 else difference end
        as difference,
    'stock_account_differs' as cause
from compared
left join accounts using (figure)
