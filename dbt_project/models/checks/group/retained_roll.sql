{% set year_end = '(' ~ fiscal_year_of(period_end() ~ ' + 1') ~ ' - 1)' %}

with lines as materialized (
    select
        *,
        -- Income and expense are closed at a month end, or as the next year opens.
        part in ('retained', 'clearing', 'reserve') or (part = 'result' and (
            date = {{ last_day_of_month('date') }}
            or (extract(day from date) = 1 and extract(month from date) = {{ first_fiscal_month() }})
        )) as stays_in_equity
    from {{ ref('int_equity_lines') }}
    where moves_retained
),

vouchers as materialized (
    select
        entry_no, entry, date,
        sum(amount) filter (where stays_in_equity) as paid_out,
        coalesce(bool_or(stays_in_equity and part in ('result', 'clearing')), false) as is_closing
    from lines
    group by entry_no, entry, date
),

-- What leaves equity must be a declared dividend.
ledger as materialized (
    select l.entry_no, l.entry, l.date, null::text as party, l.document, l.amount, false as is_opening
    from lines as l
    inner join vouchers as v on l.entry_no = v.entry_no
    where l.stays_in_equity and v.paid_out <> 0 and {{ is_kept('dividends') }}
),

records as materialized (
    select document, null::text as party, date, amount, amount as lowest, amount as highest, false as is_optional
    from {{ current_rows('dividends') }} as dividends
    where kind = 'declared' and date between {{ first_day_of_book() }} and {{ period_end() }}
),

{{ tie('ledger', 'records', account='retained_earnings', openings=false) }},

-- The clearing account is also nil whenever a result has been carried to retained earnings.
cut_offs as materialized (
    select
        code, type,
        case
            when role = 'result_clearing' then greatest(
                {{ year_end }},
                (select {{ last_day_of_month('max(v.date)') }} from vouchers as v where v.is_closing)
            )
            else {{ year_end }}
        end as day
    from {{ ref('stg_accounts') }}
    where
        (role = 'result_clearing' or coalesce(type, 'income') in ('income', 'expense'))
        -- Outside Vietnam, many systems start each year at zero with no closing entry at all.
        and ({{ is_kept('jurisdiction:VN') }} or exists (select 1 from vouchers where vouchers.is_closing))
),

unclosed as (
    select code, type, day, sum(amount) as balance from (
        select c.*, p.amount from {{ ref('int_daily_postings') }} as p
        inner join cut_offs as c on p.account = c.code
        where p.date <= c.day + p.is_listed::integer
        union all
        select c.*, p.amount from {{ ref('int_occasional_postings') }} as p
        inner join cut_offs as c on p.account = c.code and p.date = c.day + 1
        where p.entry_no in (select v.entry_no from vouchers as v where v.is_closing)
    ) as amounts
    group by code, type, day
)

select ref, entry, date, recorded, expected, difference, cause, suspects, doubt, other_account from tied
union all
select
    code, null as entry, day, balance, 0 as expected,
    case when type is null or not openings.is_known then 0 else balance end as difference,
    'not_closed' as cause, null as suspects,
    case
        when balance = 0 then null
        when type is null then 'no_type'
        when not openings.is_known then 'no_openings'
    end as doubt,
    null as other_account
from unclosed
cross join {{ ref('int_openings_known') }} as openings
union all
select
    entry as ref, entry, date, 0 as recorded, 0 as expected, 0 as difference,
    null as cause, null as suspects, null as doubt, null as other_account
from vouchers
where paid_out = 0
