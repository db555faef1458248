with judged as materialized (
    select
        entry_no, line_no,
        case
            when least(debit, credit, debit_base, credit_base) < 0 then 'negative'
            when (debit_base = 0) = (credit_base = 0) or (debit <> 0 and credit <> 0) then 'not_one_sided'
            when entry_date <> header_date then 'misdated'
            when currency = {{ company('base_currency') }}
                then case
                    when debit <> debit_base or credit <> credit_base or coalesce(rate, 0) <> 1 then 'base_differs'
                end
            when coalesce(rate, 0) <= 0 and debit + credit > 0 then 'no_rate'
        end as cause,
        case
            when currency <> {{ company('base_currency') }} then abs((debit + credit) * rate - debit_base - credit_base)
        end as drift
    from {{ ref('int_stored_lines') }}
    where entry_no in (select e.entry_no from {{ ref('int_stored_entries') }} as e where not e.is_plain)
),

suspects as (
    select entry_no, min(line_no) filter (where cause is not null) as line_no, min(cause) as cause, sum(drift) as drift
    from judged
    where cause is not null or drift > 0
    group by entry_no
),

entries as (
    select
        e.reference, suspects.line_no,
        -- Rounding moves a converted line by half a minor unit, and its residue by as much again.
        coalesce(suspects.cause, case
            when suspects.drift * 10::numeric ^ {{ company('minor_units') }} > e.lines then 'base_differs'
        end) as cause
    from {{ ref('int_stored_entries') }} as e
    left join suspects on e.entry_no = suspects.entry_no
)

select reference as ref, reference as entry, line_no, cause, (cause is not null)::integer as difference
from entries
