select
    entry_no, entry, date, party, document, payable, coalesce(party, memo) as payee,
    case
        when money_out > 0 and payable < 0 then -payable
        when money_out > 0 and debit_type = 'expense' then money_out
    end as paid,
    -- A refund or a reversal counts as a bill, so a repeat that was put right is not listed.
    case when payable > 0 then payable when money_out < 0 and credit_type = 'expense' then -money_out end as billed
from {{ ref('int_risk_entries') }}
where payable <> 0 or (money_out > 0 and debit_type = 'expense') or (money_out < 0 and credit_type = 'expense')
