with ledger as (
    select * from {{ ref('int_vat_lines') }}
    where role = 'vat_output' and amount <> 0 and {{ is_unsettled_entry('entry_no') }}
),

records as materialized (
    select
        document, null as party, date, amount,
        amount - rounding as lowest,
        amount + rounding as highest,
        false as is_optional
    from {{ ref('int_vat_records') }}
    where role = 'vat_output' and {{ is_unsettled('document') }}
),

{{ tie('ledger', 'records', account='vat_output', sign=-1, openings=false) }},

-- An offset has no document, so it is held to the output VAT that there was to offset.
offsets as (
    select
        entry_no, entry, date,
        coalesce(sum(amount) filter (where role = 'vat_output'), 0) as arisen,
        case when bool_or(role = 'vat_input' and settled <> 0) then sum(settled) filter (where role = 'vat_output') end
            as offset_by
    from {{ ref('int_vat_lines') }}
    group by entry_no, entry, date
)

select * from tied
union all
select
    (array_agg(entry order by date desc, entry_no desc) filter (where offset_by < 0))[1] as ref,
    null as entry, null as party, max(date) as date, sum(arisen) + sum(offset_by) as recorded, 0 as expected,
    sum(arisen) + sum(offset_by) as difference, 'over_offset' as cause, null as suspects, null as doubt,
    null as other_account
from offsets
-- A later credit note can leave the account in debit too, so the last offset must be the cause.
having
    sum(arisen) + sum(offset_by) < 0
    and max(date) filter (where offset_by < 0) >= coalesce(max(date) filter (where arisen < 0), '-infinity')
    and (select known.is_known from {{ ref('int_openings_known') }} as known)
