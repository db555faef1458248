with totals as (
    select account, sum(amount) as balance, max(date) filter (where not is_opening) as last_moved
    from {{ ref('int_daily_postings') }}
    group by account
),

listed as (
    select account, balance, last_moved from totals
    union all
    -- A schedule or a trial balance may claim a balance that the journal never had.
    select account, 0 as balance, null as last_moved from (
        select account from {{ ref('stg_support') }}
        union
        select account from {{ current_rows('stated_balances') }} as stated
        where date = {{ period_end() }} and closing <> 0
    ) as claimed
    where account not in (select totals.account from totals)
)

select
    listed.account, a.name, a.type, a.role, a.statutory_code, listed.balance, listed.last_moved,
    case
        when a.type in ('liability', 'equity') or a.role = 'accumulated_depreciation' then -1 else 1
    end as usual_side,
    -- Programs put a voucher's party on all its lines, and only on a debt does it say whose that is.
    coalesce(
        a.role in (
            'ar_control', 'ap_control', 'staff_advances', 'deposits_paid', 'deposits_received', 'intercompany',
            'loans', 'dividends_payable'
        ) or (a.role is null and a.statutory_code ~ '^(128|136|138|336|3388|338$)'),
        false
    ) as is_by_party
from listed
left join {{ ref('stg_accounts') }} as a on listed.account = a.code
where coalesce(a.type, '') not in ('income', 'expense')
