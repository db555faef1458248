with judged as (
    select
        entry_no, reference, line_no,
        case
            when least(debit, credit, debit_base, credit_base) < 0 then 'negative'
            when (debit_base = 0) = (credit_base = 0) or debit * credit <> 0 then 'not_one_sided'
            when entry_date <> header_date then 'misdated'
            when currency = {{ company('base_currency') }}
                then case
                    when debit <> debit_base or credit <> credit_base or coalesce(rate, 0) <> 1 then 'base_differs'
                end
            when coalesce(rate, 0) <= 0 and debit + credit > 0 then 'no_rate'
        end as cause,
        abs((debit + credit) * rate - debit_base - credit_base) as drift
    from {{ ref('int_stored_lines') }}
),

entries as (
    select
        min(reference) as reference,
        min(line_no) filter (where cause is not null) as line_no,
        -- Rounding moves a converted line by half a minor unit, and its residue by as much again.
        coalesce(min(cause), case
            when sum(drift) * 10::numeric ^ {{ company('minor_units') }} > count(*) then 'base_differs'
        end) as cause
    from judged
    group by entry_no
)

select reference as ref, reference as entry, line_no, cause, (cause is not null)::integer as difference
from entries
