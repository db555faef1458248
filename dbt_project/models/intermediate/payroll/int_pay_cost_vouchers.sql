with vouchers as (
    select
        entry as voucher,
        {{ pay_month('min(date)') }} as month,
        -- Accruals, depreciation and transfers that share the voucher have both legs here, and cancel.
        coalesce(sum(amount) filter (where type = 'expense' or role in (
            'wip', 'direct_labour', 'overhead', 'samples', 'inventory', 'prepaid', 'fixed_assets',
            'accumulated_depreciation', 'accruals', 'thirteenth_accrual', 'interest_payable', 'result_clearing'
        )), 0) as amount,
        coalesce(-sum(amount) filter (where type = 'expense' and amount < 0), 0) as recovered,
        bool_or(type is null and role is null and amount > 0) as has_untyped_account,
        coalesce(sum(amount) filter (where role in ('bank', 'cash')), 0) as money,
        bool_or(kind is not null and amount < 0) as raises_debt
    from {{ ref('int_pay_lines') }}
    where not is_opening
    group by entry_no, entry
)

select voucher, month, amount, recovered, has_untyped_account from vouchers
-- The expense in a plain payment is a bank fee or a fine. A voucher may also accrue and pay at once.
where (money = 0 or (money < 0 and raises_debt)) and (amount <> 0 or has_untyped_account)
