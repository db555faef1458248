{{ config(materialized='view') }}

select
    j.entry_no, j.line_no, j.entry, j.party, j.document, j.is_opening, j.channel,
    coalesce(implied.date, j.date) as date,
    case when implied.piece > 1 then 0 else j.base_amount end as base_amount,
    coalesce(j.amount, implied.amount) as amount,
    j.amount is null and not j.is_opening as is_unvalued,
    coalesce(implied.amount <> 0, false) as is_implied,
    implied.is_estimate is true as is_estimate
from {{ ref('int_bank_journal') }} as j
left join {{ ref('int_bank_implied') }} as implied on j.entry_no = implied.entry_no and j.line_no = implied.line_no
