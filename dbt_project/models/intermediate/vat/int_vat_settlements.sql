with entries as (
    select
        l.entry_no, min(l.date) as date,
        greatest(0, -sum(l.amount) filter (where a.role = 'vat_input')) as input_relieved,
        greatest(0, sum(l.amount) filter (where a.role = 'vat_output')) as output_relieved,
        coalesce(sum(l.amount) filter (where a.role in ('bank', 'cash')), 0) as money_in,
        bool_or(l.amount < 0 and a.role is distinct from 'vat_input') as credits_other_accounts,
        bool_or(a.role in ('sales', 'sales_deductions', 'ar_control')) is true as is_sale,
        coalesce(sum(l.amount) filter (
            where a.type in ('expense', 'asset') and coalesce(a.role, '') not in ('bank', 'cash', 'vat_input')
        ), 0) as costs
    from {{ ref('stg_lines') }} as l
    inner join {{ ref('stg_accounts') }} as a on l.account = a.code
    where {{ is_open('l.date') }} and l.entry_no in (
        select p.entry_no from {{ ref('int_postings') }} as p
        where
            {{ is_open('p.date') }} and not p.is_opening and {{ has_role('vat_input vat_output', 'p.account') }}
            and ({{ has_role('vat_input', 'p.account') }}) = (p.amount < 0)
    )
    group by l.entry_no
)

select
    entry_no, date, input_relieved, output_relieved,
    least(input_relieved, output_relieved + case when credits_other_accounts then 0 else greatest(money_in, 0) end)
        as input_settled,
    least(output_relieved, input_relieved + case
        -- A fee or a fine is small beside the tax paid. A purchase is large beside its VAT.
        when is_sale or costs > 3 * output_relieved then 0
        else greatest(-money_in, 0)
    end) as output_settled
from entries
