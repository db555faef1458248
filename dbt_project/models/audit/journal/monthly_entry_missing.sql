with {{ journal_norms() }},

entries as materialized (select * from {{ ref('int_monthly_entries') }}),

balances as materialized (select * from {{ ref('int_account_balances') }}),

moved as materialized (
    select
        coalesce(bool_or(prepaid < 0), false) as released,
        coalesce(bool_or(depreciation < 0), false) as depreciated,
        coalesce(bool_or(wages < 0 and money <= 0), false) as accrued_wages,
        coalesce(sum(wages) filter (where wages > 0 and money < 0), 0) as wages_paid,
        coalesce(sum(insurance) filter (where insurance > 0 and money < 0), 0) as insurance_paid,
        coalesce(sum(accrued) filter (where accrued > 0 and money < 0 and {{ speaks_of_interest('memo') }}), 0)
            as interest_paid
    from {{ ref('int_recent_vouchers') }}
    where month = {{ norm('month') }}
),

accounts as (
    select
        case
            when class in ('fixed_assets', 'accumulated_depreciation') then 'depreciation'
            when role = 'prepaid' then 'allocation'
            when role = 'wages_payable' then 'wages'
            when role = 'insurance_payable' then 'insurance'
            when role = 'loans' then 'interest'
        end as kind,
        (array_agg(code order by role = 'fixed_assets', abs(opening) desc, code))[1] as account,
        sum(opening) as opening, sum(closing) as closing, bool_or(is_disputed) as is_disputed
    from balances
    group by kind
),

history as (
    select
        kind,
        bool_or(month = {{ norm('month') }}) as is_charged,
        (array_agg(entry order by month desc, amount desc))[1] as last_entry,
        max(month) as last_month,
        sum(amount) / count(distinct month) as usual,
        -- Some charge a whole quarter in its last month.
        bool_and({{ ends_a_quarter('month') }})
        and min(month) > {{ norm('first_month') }} as is_quarterly,
        count(distinct month) as months
    from entries
    group by kind
),

judged as (
    select
        a.kind, a.account, h.last_entry, h.last_month,
        coalesce(h.usual, case a.kind
            when 'wages' then moved.wages_paid
            when 'insurance' then moved.insurance_paid
            when 'interest' then moved.interest_paid
            else a.closing
        end) as amount,
        h.is_charged is not true and not a.is_disputed
        and (h.is_quarterly is not true or {{ norm('ends_quarter') }})
        and case a.kind
            when 'depreciation' then not moved.depreciated and least(a.opening, a.closing) > {{ norm('rounding') }}
                and {{ norm('knows_openings') }}
            -- A balance that stood through earlier months too is waiting for its term to start.
            when 'allocation' then not moved.released and least(a.opening, a.closing) > {{ norm('rounding') }}
                and {{ norm('knows_openings') }} and (h.kind is not null or {{ norm('first_month = month') }})
            when 'wages' then not moved.accrued_wages and (h.months > 1 or moved.wages_paid > 0)
            when 'insurance' then h.months > 1 or moved.insurance_paid > 0
            -- A loan may be free of interest, or pay it once a quarter.
            when 'interest' then a.closing < 0 and (
                moved.interest_paid > 0 or (h.months > 1 and h.last_month = {{ norm("month - interval '1 month'") }})
            )
        end as is_missing
    from accounts as a
    cross join moved
    left join history as h on a.kind = h.kind
    where a.kind is not null and {{ norm('has_ended') }} and not ({{ has_schedule('a.kind') }})
)

select
    account as ref, account, kind as charge, to_char({{ norm('month') }}, 'YYYY-MM') as month, amount,
    last_entry, to_char(last_month, 'YYYY-MM') as last_month,
    case
        when last_entry is not null then 'charged_before'
        when kind in ('depreciation', 'allocation') then 'left_to_charge'
        else 'paid_not_charged'
    end as cause,
    -- Insurance is worked out from the wages, so a payroll that was never posted is one mistake.
    (
        is_missing is true
        and (kind <> 'insurance' or not exists (select 1 from judged as w where w.kind = 'wages' and w.is_missing))
    )::integer as difference
from judged
