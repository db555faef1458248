{{ config(materialized='view') }}

{% set round_by_nature = "('loans', 'deposits_paid', 'deposits_received', 'dividends_payable', 'intercompany')" %}

select
    entry, date, amount, debit_account, credit_account,
    amount >= 10000 and amount = round(amount, (
        (select limits.round_digits from {{ ref('int_risk_limits') }} as limits) - length(trunc(amount)::text)
    )::integer) as is_round,
    -- Funding and transfers are agreed in round sums, and an invoice vouches for its own.
    debit_role not in {{ round_by_nature }} and credit_role not in {{ round_by_nature }}
    and not (debit_role in ('bank', 'cash') and credit_type <> 'income')
    -- So are advances and payments on account, and the bank shows who was paid.
    and not (credit_role = 'bank' and (debit_type = 'liability' or debit_role = 'staff_advances'))
    and 'equity' not in (debit_type, credit_type) and not has_vat and not is_closing
    and debit_role <> 'accumulated_depreciation' as is_rarely_round
from {{ ref('int_risk_entries') }}
where date <= {{ period_end() }}
