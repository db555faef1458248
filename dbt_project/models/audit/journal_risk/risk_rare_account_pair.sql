with {{ risk_inputs() }},

pairs as (
    select debit_heading, credit_heading, sum(entries) as times from {{ ref('int_risk_habits') }}
    group by debit_heading, credit_heading
),

judged as materialized (
    select
        e.entry as ref, e.entry, e.date, e.amount, e.debit_account, e.credit_account, pairs.times,
        {{ norm('entry_count') }} as entry_count,
        case
            when pairs.times > {{ norm('rare_entries') }} or e.amount < {{ norm('small_amount') }} then null
            when e.is_closing or e.is_estimate then null
            -- Every book has things that it does once a year. These shapes are ordinary however rare.
            when e.debit_role = 'sales_deductions' or e.has_vat then null
            when e.debit_type = 'income' or e.debit_type = 'equity' then 'rare_pair'
            when e.credit_type = 'income' and e.debit_role not in ('bank', 'cash', 'ar_control') then 'rare_pair'
            when e.credit_type = 'expense' and e.debit_role not in ('wip', 'inventory', 'cogs') then 'rare_pair'
            when e.credit_type = 'equity' and e.debit_role not in ('bank', 'cash') then 'rare_pair'
            when e.credit_role = 'ar_control' and e.debit_role not in ('bank', 'cash', 'loans', 'ap_control')
                then 'rare_pair'
            when e.debit_role = 'ap_control' and e.credit_role in ('fixed_assets', 'wages_payable') then 'rare_pair'
            when e.debit_role in ('fixed_assets', 'ar_control') and e.credit_role in ('wages_payable', 'inventory')
                then 'rare_pair'
            when '' in (e.debit_type, e.credit_type) and e.amount >= {{ norm('large_amount') }} then 'rare_pair'
        end as cause
    from entries as e
    inner join pairs on e.debit_heading = pairs.debit_heading and e.credit_heading = pairs.credit_heading
    where e.is_under_review and {{ norm('has_habits') }}
)

{{ largest_flagged('judged') }}
