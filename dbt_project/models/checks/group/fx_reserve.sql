with balances as (
    select
        account, currency,
        coalesce(sum(amount) filter (where is_revaluation and date >= {{ fiscal_year_of(period_end()) }}), 0) as gain,
        bool_or(lacks_foreign_amounts) as lacks_foreign_amounts
    from {{ ref('int_foreign_lines') }}
    group by account, currency
)

select
    account || ' ' || currency as ref,
    case when lacks_foreign_amounts then 0 else gain end as amount,
    -gain as loss,
    0 as unexplained,
    case when lacks_foreign_amounts then null when gain > 0 then 'gain' when gain < 0 then 'loss' end as cause,
    case when lacks_foreign_amounts then 'no_foreign_amounts' end as doubt
from balances
union all
select currency, 0 as amount, 0 as loss, 0 as unexplained, null as cause, 'no_foreign_amounts' as doubt
from {{ ref('int_unstated_currencies') }}
union all
select p.account, 0 as amount, 0 as loss, -sum(p.amount) as unexplained, 'left_in_equity' as cause, null as doubt
from {{ postings_on('fx_unrealised') }} as p
inner join {{ ref('stg_accounts') }} as a on p.account = a.code
where a.type = 'equity'
group by p.account
having sum(p.amount) <> 0
