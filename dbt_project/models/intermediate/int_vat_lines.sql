with lines as materialized (
    select p.entry_no, p.entry, p.date, p.document, p.amount, p.is_opening, a.role
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where {{ has_role('vat_input vat_output', 'p.account') }}
),

entries as (
    select
        l.entry_no,
        greatest(0, -sum(l.amount) filter (where a.role = 'vat_input')) as input_relieved,
        greatest(0, sum(l.amount) filter (where a.role = 'vat_output')) as output_relieved,
        coalesce(sum(l.amount) filter (where a.role in ('bank', 'cash')), 0) as money_in,
        bool_or(l.amount < 0 and a.role is distinct from 'vat_input') as credits_other_accounts,
        bool_or(a.role in ('sales', 'sales_deductions', 'ar_control')) is true as is_sale
    from {{ ref('stg_lines') }} as l
    inner join {{ ref('stg_accounts') }} as a on l.account = a.code
    where l.entry_no in (
        select lines.entry_no from lines
        where not lines.is_opening and (lines.role = 'vat_input') = (lines.amount < 0)
    )
    group by l.entry_no
),

-- Offsets, refunds and payments to the tax office have no invoice. They are known by their shape.
settled as (
    select
        entry_no,
        least(input_relieved, output_relieved + case
            when credits_other_accounts then 0 else greatest(money_in, 0)
        end) as input_settled,
        least(output_relieved, input_relieved + case
            when is_sale then 0 else greatest(-money_in, 0)
        end) as output_settled,
        input_relieved,
        output_relieved
    from entries
),

shares as (
    select
        lines.*,
        coalesce(case lines.role
            when 'vat_input' then settled.input_settled / nullif(settled.input_relieved, 0)
            else settled.output_settled / nullif(settled.output_relieved, 0)
        end, 0) as settled_share,
        case lines.role when 'vat_input' then lines.amount else -lines.amount end as signed
    from lines
    left join settled on lines.entry_no = settled.entry_no
)

select
    role, entry_no, entry, date, document, is_opening,
    null as party,
    {{ in_base('signed * (1 - settled_share)') }} as amount,
    {{ in_base('signed * settled_share') }} as settled
from shares
