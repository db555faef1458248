with ledger as (
    select * from {{ ref('int_unsettled_vat') }} where role = 'vat_output' and amount <> 0
),

records as materialized (
    select
        document, null as party, date, amount,
        amount - rounding as lowest,
        amount + rounding as highest,
        false as is_optional
    from {{ ref('int_vat_records') }}
    where role = 'vat_output' and not is_settled
),

{{ tie('ledger', 'records', account='vat_output', sign=-1, openings=false) }},

-- An offset has no document, so it is held to the output VAT that there was to offset.
offsets as (
    select entry_no, entry, date, sum(settled) filter (where role = 'vat_output') as offset_by
    from {{ ref('int_vat_offsets') }}
    group by entry_no, entry, date
    having bool_or(role = 'vat_input' and settled <> 0)
),

arisen as (
    select coalesce(sum(amount), 0) as amount, max(date) as date from {{ ref('int_vat_days') }}
    where role = 'vat_output'
),

credits as (
    select date from {{ ref('int_vat_lines') }}
    where role = 'vat_output'
    group by entry_no, date
    having sum(amount) < 0
)

select * from tied
union all
select
    (array_agg(entry order by offsets.date desc, entry_no desc) filter (where offset_by < 0))[1] as ref,
    null as entry, null as party, min(arisen.date) as date, min(arisen.amount) + sum(offset_by) as recorded,
    0 as expected, min(arisen.amount) + sum(offset_by) as difference, 'over_offset' as cause, null as suspects,
    null as doubt, null as other_account
from offsets
cross join arisen
-- A later credit note can leave the account in debit too, so the last offset must be the cause.
having
    min(arisen.amount) + sum(offset_by) < 0
    and max(offsets.date) filter (where offset_by < 0)
    >= coalesce((select max(credits.date) from credits), '-infinity')
    and (select known.is_known from {{ ref('int_openings_known') }} as known)
