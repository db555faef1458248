with {{ journal_norms() }},

charges as (
    select v.entry_no, v.entry, v.date, v.month, v.memo, v.document, v.signature, charge.kind, charge.amount
    from {{ ref('int_recent_vouchers') }} as v
    cross join lateral (
        values
        ('depreciation', -v.depreciation),
        ('allocation', -v.prepaid),
        ('wages', -v.wages),
        ('insurance', -v.insurance),
        ('interest', case when v.finance_cost <> 0 and (v.accrued <> 0 or {{ speaks_of_interest('v.memo') }})
            then v.finance_cost end)
    ) as charge (kind, amount)
    where
        (v.depreciation <> 0 or v.prepaid <> 0 or v.wages <> 0 or v.insurance <> 0 or v.finance_cost <> 0)
        and v.month >= {{ norm("month - interval '3 months'") }} and not v.is_closing
        -- A disposal, a payment or a transfer moves the same accounts, and is no cost.
        and charge.amount * (v.expense + v.wip) > 0
)

select entry_no, entry, date, month, memo, document, signature, kind, amount
from ({{ unreversed('charges', 'kind, month') }}) as standing
where amount > 0
