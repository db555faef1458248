select
    entry_no, date, party, input_vat, cash_paid,
    -- Withdrawals add up per supplier where every one names its supplier, else all together.
    case
        when not is_withdrawal then null
        when bool_and(party is not null) over (partition by is_withdrawal) then party
        else ''
    end as pool
from {{ ref('int_uncited_vat') }}
