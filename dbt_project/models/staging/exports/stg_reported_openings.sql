with opening as materialized (
    select min(date) as date from {{ ref('stg_stated_openings') }}
),

debts as materialized (
    select
        *,
        concat_ws(' ', report, part, from_date, date) as printed,
        coalesce(part ~ '^[A-Z]{3}$', false) as is_one_currency,
        {{ company_name_key('name') }} as name_key
    from {{ opening_rows('party_balances') }} as balances
    where report <> 'cash_book' and filter is null and opening is not null
),

-- A detail report gives names and no codes.
codes as (
    select name_key, min(party) as party
    from (
        select party, name_key from debts
        union all
        select party, {{ company_name_key('name') }} as name_key from {{ ref('stg_parties') }}
    ) as named
    group by name_key
    having count(distinct party) = 1
),

-- The report says 131, or nothing, where the trial balance may keep 1311.
homes as (
    select printed.side, printed.account, min(stated.account) as home
    from (
        select distinct split_part(report, '_', 1) as side, coalesce(account, '') as account from debts
    ) as printed
    cross join (
        select distinct reports.account, a.role from {{ ref('stg_opening_reports') }} as reports
        inner join {{ ref('stg_accounts') }} as a on reports.account = a.code
        where (0, 0, 0) <> (coalesce(reports.opening, 0), coalesce(reports.debit, 0), coalesce(reports.credit, 0))
    ) as stated
    where case printed.account
        when '' then stated.role = case printed.side when 'payables' then 'ap_control' else 'ar_control' end
        else starts_with(stated.account, printed.account)
    end
    group by printed.side, printed.account
    having count(*) = 1
),

placed as materialized (
    select
        debts.*, homes.home, coalesce(debts.party, codes.party) as code,
        dense_rank() over (
            partition by homes.home, debts.is_one_currency, case when debts.is_one_currency then debts.part end
            order by debts.from_date, debts.report like '%detail', debts.date, debts.printed
        ) as choice
    from debts
    inner join homes on split_part(debts.report, '_', 1) = homes.side and coalesce(debts.account, '') = homes.account
    left join codes on debts.name_key = codes.name_key
    where debts.from_date >= (select opening.date from opening)
),

-- A report of a later month gives the opening too, once the months between are taken off.
firsts as materialized (
    select home, min(from_date) as from_date from placed where choice = 1 and not is_one_currency group by home
),

parts as (
    select home, code as party, currency, opening as amount, foreign_opening from placed
    where choice = 1 and not is_one_currency
    union all
    select p.home, p.code as party, side.currency, side.sign * p.opening as amount, p.foreign_opening
    from placed as p
    cross join lateral (values (p.part, 1), (null, -1)) as side (currency, sign)
    where
        p.choice = 1 and p.is_one_currency and p.foreign_opening is not null
        and p.from_date = (select opening.date from opening)
        and p.home in (select firsts.home from firsts)
        and p.home not in (select own.home from placed as own where not own.is_one_currency and own.currency = p.part)
    union all
    select l.account, l.party, null as currency, -l.amount as amount, null as foreign_opening
    from {{ ref('stg_lines') }} as l
    inner join firsts on l.account = firsts.home and l.date < firsts.from_date
    where exists (select 1 from firsts as later where later.from_date > (select opening.date from opening))
),

currencies as (
    select
        home, party, amount, foreign_opening,
        coalesce(case when foreign_opening is not null then currency end, {{ company('base_currency') }}) as currency
    from parts
    where party is not null
)

select
    home as account, party, (select opening.date from opening) as date, sum(amount) as amount, currency,
    currency <> {{ company('base_currency') }} as is_foreign, sum(foreign_opening) as foreign_amount
from currencies
group by home, party, currency
