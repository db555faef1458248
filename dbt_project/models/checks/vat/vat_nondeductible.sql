with bills as (
    select
        *,
        -- What the law bars stays on the list for as long as it is overdue or still claimed.
        case
            when {{ in_period('date') }} then greatest(barred_vat, base_vat - base_deductible_vat)
            when overdue_vat > 0 or claimed > base_vat - barred_vat then barred_vat
            else 0
        end as amount
    from {{ ref('int_input_vat') }}
)

select
    document as ref, party, date, due_date, claimed, amount,
    case
        when amount = 0 then null
        when tax_code_vat > 0 then 'tax_code'
        when cash_vat > 0 then 'paid_in_cash'
        when overdue_vat > 0 then 'overdue'
        else 'not_claimed'
    end as cause
from bills
