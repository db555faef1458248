with rails as materialized (
    select * from {{ ref('stg_rails') }}
),

judged as (
    select
        s.document as ref, s.date, s.rail, s.currency, s.rate, s.amount,
        rails.currency as rail_currency,
        rails.account,
        case
            when rails.rail is null then 'unknown_rail'
            when s.date > rails.closed_on then 'inactive_rail'
            when s.currency <> rails.currency then 'other_currency'
            when accounts.code is null then 'unknown_account'
        end as cause
    from {{ ref('int_unsettled_money') }} as s
    left join rails on s.rail = rails.rail
    left join {{ ref('stg_accounts') }} as accounts on rails.account = accounts.code
    where s.is_live
    union all
    -- No other check would ever read these lines.
    select
        rail as ref, min(date) as date, rail, {{ company('base_currency') }} as currency, 1 as rate,
        sum(abs(amount)) as amount, null as rail_currency, null as account, 'unknown_statement' as cause
    from {{ ref('stg_bank_lines') }}
    where
        date <= {{ period_end() }}
        and rail not in (select rails.rail from rails where rails.kind = 'bank')
    group by rail
)

select *, case when cause is null then 0 else amount end as difference from judged
