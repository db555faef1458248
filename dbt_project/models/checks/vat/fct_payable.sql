with withheld as materialized (
    select
        document, party, date,
        case when paid_on <= {{ period_end() }} then 0 else coalesce(vat, 0) + coalesce(cit, 0) end as amount
    from {{ current_rows('contractor_tax') }} as contractor_tax
    where date <= {{ period_end() }}
)

select
    document as ref, amount, 0 as unexplained,
    case when amount <> 0 then 'unpaid' end as cause,
    party, date
from withheld
union all
select *, null as party, null as date
from ({{ ledger_remainder('fct_payable', -1, 'select sum(amount) from withheld') }}) as remainder
