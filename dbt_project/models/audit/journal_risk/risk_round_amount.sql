{% set round_by_nature = "('loans', 'deposits_paid', 'deposits_received', 'dividends_payable', 'intercompany')" %}

with {{ risk_inputs() }},

large as materialized (
    select
        entry, date, amount, debit_account, credit_account, is_under_review,
        amount >= 10000
        and amount = round(amount, ({{ norm('round_digits') }} - length(trunc(amount)::text))::integer)
            as is_round,
        count(*) over (partition by amount, debit_account, credit_account) as times
    from entries
    where
        {{ norm('has_habits') }} and amount >= {{ norm('large_amount') }} and date <= {{ period_end() }}
        -- Funding and transfers are agreed in round sums, and an invoice vouches for its own.
        and debit_role not in {{ round_by_nature }} and credit_role not in {{ round_by_nature }}
        and not (debit_role in ('bank', 'cash') and credit_type <> 'income')
        -- So are advances and payments on account, and the bank shows who was paid.
        and not (credit_role = 'bank' and (debit_type = 'liability' or debit_role = 'staff_advances'))
        and 'equity' not in (debit_type, credit_type) and not has_vat and not is_closing
        and debit_role <> 'accumulated_depreciation'
),

judged as materialized (
    select
        entry as ref, entry, date, amount, debit_account, credit_account,
        case
            when is_round and times = 1
                and (select count(*) filter (where others.is_round) * 4 < count(*) from large as others) then 'round'
        end as cause
    from large
    where is_under_review
)

{{ largest_flagged('judged') }}
